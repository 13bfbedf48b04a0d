from math import hypot

import pytest

import mlbook as ml

each_maker = pytest.mark.parametrize("make", [ml.make_blobs, ml.make_moons, ml.make_circles])


@each_maker
def test_the_seed_fixes_the_points(make):
    x, t = make(11, seed=3)
    assert (x, t) == make(11, seed=3) != make(11, seed=4)
    assert (x.names, len(x), len(t)) == (["x1", "x2"], 11, 11)


def test_blobs_scatter_about_their_centres():
    x, t = ml.make_blobs(601, centers=[(0,), (50,)], cluster_std=2)
    second = [value for value, group in zip(x.column("x1"), t, strict=True) if group == 1]
    assert len(second) == 300
    assert (ml.mean(second), ml.deviation(second)) == pytest.approx((50, 2), abs=0.3)


def test_each_moon_is_half_a_circle():
    x, t = ml.make_moons(6)
    points = {(g, round(r["x1"], 9), round(r["x2"], 9)) for g, r in zip(t, x.rows, strict=True)}
    assert points == {(0, 1, 0), (0, 0, 1), (0, -1, 0), (1, 0, 0.5), (1, 1, -0.5), (1, 2, 0.5)}


def test_the_inner_ring_is_group_one():
    x, t = ml.make_circles(9, factor=0.25)
    radii = [hypot(row["x1"], row["x2"]) for row in x.rows]
    assert radii == pytest.approx([0.25 if group else 1 for group in t])


@pytest.mark.parametrize(
    ("make", "name", "value"),
    [
        (ml.make_moons, "n_samples", 1),
        (ml.make_moons, "n_samples", 10**9),
        (ml.make_moons, "noise", -1),
        (ml.make_circles, "factor", 2),
        (ml.make_blobs, "centers", 0),
        (ml.make_blobs, "centers", []),
        (ml.make_blobs, "centers", [1, 2]),
        (ml.make_blobs, "centers", [(0, 0), (1,)]),
        (ml.make_blobs, "centers", [("a", 0)]),
    ],
)
def test_a_bad_setting_is_named(make, name, value):
    with pytest.raises(ml.SettingError, match=name[:4]):
        make(**{name: value})
