"""Repeat the two steps until no row changes cluster (14.5)."""

from mlbook.algorithms.ch14_kmeans import lloyd
from tests.helpers import as_lists


def test_the_path_is_the_start_and_then_the_centres_after_each_pass():
    assert as_lists(lloyd([(0,), (2,)], centers=[(5,)])) == [[[5]], [[1]]]


def test_it_goes_on_while_rows_change_cluster():
    path = lloyd([(0,), (2,), (10,)], centers=[(0,), (2,)])
    assert as_lists(path) == [[[0], [2]], [[0], [6]], [[1], [10]]]


def test_it_goes_on_when_two_rows_swap_clusters_and_the_sizes_stay():
    path = lloyd([(0, 0), (0, 2), (6, 0), (8, 2)], centers=[(0, 0), (0, 2)])
    assert as_lists(path) == [[[0, 0], [0, 2]], [[3, 0], [4, 2]], [[0, 1], [7, 1]]]


def test_it_stops_after_max_iter_passes():
    path = lloyd([(0,), (2,), (10,)], centers=[(0,), (2,)], max_iter=1)
    assert as_lists(path) == [[[0], [2]], [[0], [6]]]


def test_a_centre_that_has_no_rows_is_put_to_use():
    assert as_lists(lloyd([(0,), (2,), (10,)], centers=[(0,), (99,)])[-1]) == [[1], [10]]


def test_the_rows_and_the_start_stay_as_they_were():
    rows, start = [(2,), (0,)], [(5,)]
    lloyd(rows, start)
    assert (rows, start) == ([(2,), (0,)], [(5,)])
