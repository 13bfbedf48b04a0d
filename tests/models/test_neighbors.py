from math import dist

import pytest

from mlbook import DataError, KNeighborsClassifier, KNeighborsRegressor
from mlbook.support.inputs import points
from tests.helpers import random_table, table

LINE = table(a=[0, 3, 4])


@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_sorting_every_distance(seed):
    levels = [None, 4][seed % 2]
    x, new = (random_table(s, 300, 1 + seed % 3, levels) for s in (seed, seed + 100))
    found = KNeighborsRegressor(n_neighbors=4).fit(x, [0] * 300).neighbors(new.take(range(20)))
    for point, neighbors in zip(points(new, x.names), found, strict=False):
        every = [(dist(point, other), row) for row, other in enumerate(points(x, x.names))]
        assert neighbors == sorted(every)[:4]


def test_the_neighbours_vote():
    fitted = KNeighborsClassifier(n_neighbors=3).fit(LINE, ["x", "y", "y"])
    assert fitted.predict(table(a=[1])) == ["y"]
    assert fitted.predict_proba(table(a=[1]))[0] == pytest.approx((1 / 3, 2 / 3))


def test_a_tied_vote_goes_to_the_smallest_label():
    assert KNeighborsClassifier(n_neighbors=2).fit(LINE, ["z", "b", "a"]).predict(table(a=[0])) == [
        "b"
    ]


def test_distance_weights_favour_the_closer():
    fitted = KNeighborsRegressor(n_neighbors=2, weights="distance").fit(LINE, [0, 30, 99])
    assert fitted.predict(table(a=[1])) == pytest.approx([10])


def test_an_exact_match_decides_alone():
    fitted = KNeighborsRegressor(n_neighbors=3, weights="distance").fit(LINE, [0, 30, 99])
    assert fitted.predict(table(a=[3])) == [30]


def test_a_rows_neighbours_can_be_shown():
    text = (
        KNeighborsClassifier(n_neighbors=2).fit(LINE, ["x", "y", "z"]).explain(table(a=[0, 5]), 1)
    )
    assert text.split()[5:] == ["1", "z", "0.5", "4", "2", "y", "0.5", "3"]


def test_there_must_be_enough_rows():
    with pytest.raises(DataError, match="n_neighbors=5"):
        KNeighborsClassifier().fit(LINE, [0, 1, 1])


def test_a_distance_that_overflows_is_an_error():
    fitted = KNeighborsClassifier(n_neighbors=1).fit(table(a=[1e308]), [0])
    with pytest.raises(DataError, match="too large"):
        fitted.predict(table(a=[-1e308]))


def test_a_long_list_of_neighbours_is_cut():
    x = table(a=range(30))
    lines = KNeighborsRegressor(n_neighbors=25).fit(x, range(30)).explain(x, 0).splitlines()
    assert (len(lines), lines[-1]) == (22, "(and 5 farther)")
