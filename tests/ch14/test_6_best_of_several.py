"""Keep the best of several starts (14.6)."""

from mlbook.algorithms.ch14_kmeans import best_run
from tests.helpers import as_lists


def test_the_only_run_is_the_best():
    assert as_lists(best_run([(0,), (2,)], starts=[[(5,)]])) == [[[5]], [[1]]]


def test_the_run_that_ends_with_the_lowest_sse_wins():
    corners = [(0, 0), (0, 2), (10, 0), (10, 2)]
    stuck, good = [(5, 0), (5, 2)], [(-20, 0), (30, 0)]
    assert as_lists(best_run(corners, starts=[stuck, good, stuck])[-1]) == [[0, 1], [10, 1]]


def test_a_run_is_judged_by_where_it_ends():
    rows = [(0,), (2,), (10,), (14,), (21,)]
    stuck, slow = [(6,), (21,)], [(0,), (2,)]  # these end with SSEs of 80.5 and 64
    assert as_lists(best_run(rows, starts=[stuck, slow])[-1]) == [[1], [15]]


def test_a_tie_goes_to_the_earlier_start():
    assert as_lists(best_run([(0,), (2,)], starts=[[(5,)], [(7,)]])[0]) == [[5]]


def test_each_run_stops_at_max_iter():
    path = best_run([(0,), (2,), (10,)], starts=[[(0,), (2,)]], max_iter=1)
    assert as_lists(path) == [[[0], [2]], [[0], [6]]]


def test_the_starts_may_be_a_generator_which_can_be_read_only_once():
    starts = ([(x,)] for x in (5, 7))
    assert as_lists(best_run([(0,), (2,)], starts)) == [[[5]], [[1]]]


def test_the_starts_stay_in_their_order():
    starts = [[(0,), (1,)], [(0,), (9,)]]
    best_run([(0,), (1,), (9,)], starts)
    assert starts == [[(0,), (1,)], [(0,), (9,)]]
