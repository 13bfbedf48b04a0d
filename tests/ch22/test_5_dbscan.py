"""Start a cluster at each core row that has none, and leave the rest as noise."""

from mlbook.algorithms.ch22_dbscan import dbscan
from tests.helpers import as_lists


def clustered(neighbors, min_samples):
    return as_lists(dbscan(len(neighbors), lambda row: list(neighbors[row]), min_samples))


def test_with_no_core_row_everything_is_noise():
    assert clustered({0: [0], 1: [1]}, min_samples=2) == [[-1, -1], []]


def test_a_row_that_was_passed_over_can_still_join_a_border():
    neighbors = {0: [0, 1], 1: [0, 1, 2], 2: [1, 2]}
    assert clustered(neighbors, min_samples=3) == [[0, 0, 0], [1]]


def test_each_crowd_gets_the_next_number():
    neighbors = {0: [0, 3], 1: [1, 2], 2: [1, 2], 3: [0, 3], 4: [4]}
    assert clustered(neighbors, min_samples=2) == [[0, 1, 1, 0, -1], [0, 1, 2, 3]]


def test_the_third_crowd_is_number_two():
    assert clustered({0: [0], 1: [1], 2: [2]}, min_samples=1) == [[0, 1, 2], [0, 1, 2]]


def test_a_row_on_the_border_of_two_clusters_stays_in_the_earlier():
    neighbors = [[0, 1, 2, 3], [0, 1], [0, 2], [0, 3, 4], [3, 4, 5, 6], [4, 5], [4, 6]]
    labels, _ = clustered(neighbors, min_samples=4)
    assert labels == [0, 0, 0, 0, 1, 1, 1]
