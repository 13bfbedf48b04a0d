"""Keep the best of several starts (14.6)."""

from mlbook.algorithms.ch14_kmeans import best_run
from tests.helpers import as_lists


def test_the_only_run_is_the_best():
    assert as_lists(best_run([(0,), (2,)], starts=[[(5,)]])) == [[[5]], [[1]]]


def test_the_run_that_ends_with_the_lowest_sse_wins():
    corners = [(0, 0), (0, 2), (10, 0), (10, 2)]
    stuck, good = [(5, 0), (5, 2)], [(-20, 0), (30, 0)]
    assert as_lists(best_run(corners, starts=[stuck, good, stuck])[-1]) == [[0, 1], [10, 1]]


def test_a_tie_goes_to_the_earlier_start():
    assert as_lists(best_run([(0,), (2,)], starts=[[(5,)], [(7,)]])[0]) == [[5]]


def test_each_run_stops_at_max_iter():
    path = best_run([(0,), (2,), (10,)], starts=[[(0,), (2,)]], max_iter=1)
    assert as_lists(path) == [[[0], [2]], [[0], [6]]]


def test_the_starts_stay_in_their_order():
    starts = [[(0,), (1,)], [(0,), (9,)]]
    best_run([(0,), (1,), (9,)], starts)
    assert starts == [[(0,), (1,)], [(0,), (9,)]]
