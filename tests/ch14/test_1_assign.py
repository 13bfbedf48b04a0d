"""Assign each row to its nearest centre (14.5)."""

from mlbook.models.kmeans import assign


def test_with_one_centre_every_row_is_in_cluster_zero():
    assert assign([(0,), (9,)], centers=[(1,)]) == [0, 0]


def test_a_row_joins_the_nearest_centre():
    assert assign([(9,), (0,)], centers=[(1,), (8,)]) == [1, 0]


def test_distance_is_measured_straight_across_all_the_columns():
    assert assign([(0, 0)], centers=[(0, 5), (3, 3)]) == [1]


def test_a_tie_goes_to_the_lower_cluster():
    assert assign([(5,)], centers=[(1,), (9,)]) == [0]
