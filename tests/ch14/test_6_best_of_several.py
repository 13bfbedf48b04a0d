"""Keep the best of several starts (14.6)."""

from mlbook import KMeans, Table
from mlbook.models.kmeans import best_run


def test_the_only_run_is_the_best():
    assert best_run([(0,), (2,)], starts=[[(5,)]]) == [[(5,)], [(1,)]]


def test_the_run_that_ends_with_the_lowest_sse_wins():
    corners = [(0, 0), (0, 2), (10, 0), (10, 2)]
    stuck, good = [(5, 0), (5, 2)], [(-20, 0), (30, 0)]
    assert best_run(corners, starts=[stuck, good, stuck])[-1] == [(0, 1), (10, 1)]


def test_a_tie_goes_to_the_earlier_start():
    assert best_run([(0,), (2,)], starts=[[(5,)], [(7,)]])[0] == [(5,)]


def test_each_run_stops_at_max_iter():
    path = best_run([(0,), (2,), (10,)], starts=[[(0,), (2,)]], max_iter=1)
    assert path == [[(0,), (2,)], [(0,), (6,)]]


def test_the_model_finds_two_clear_groups():
    fitted = KMeans(n_clusters=2).fit(Table.from_columns({"a": [0, 2, 10, 12]}))
    assert sorted(fitted.centers) == [(1,), (11,)]
