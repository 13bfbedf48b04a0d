"""Assign each row to its nearest centre (14.5)."""

from mlbook.algorithms.ch14_kmeans import assign, nearest


def test_the_only_centre_is_the_nearest():
    assert nearest((9,), centers=[(1,)]) == 0


def test_each_row_joins_the_nearest_centre():
    centers = [(8,), (1,)]
    assert assign([(0,), (9,)], centers) == [1, 0]
    assert centers == [(8,), (1,)]


def test_distance_is_measured_straight_across_all_the_columns():
    assert nearest((0, 0), centers=[(0, 5), (3, 3)]) == 1


def test_a_tie_goes_to_the_lower_cluster():
    assert nearest((5,), centers=[(9,), (1,)]) == 0
