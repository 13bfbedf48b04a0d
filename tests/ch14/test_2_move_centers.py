"""Move each centre to the mean of its rows (14.5)."""

from mlbook.algorithms.ch14_kmeans import move_centers
from tests.helpers import as_lists


def test_a_centre_with_one_row_moves_onto_it():
    assert as_lists(move_centers([(2, 4)], clusters=[0], centers=[(0, 0)])) == [[2, 4]]


def test_a_centre_moves_to_the_mean_of_each_column():
    assert as_lists(move_centers([(0, 0), (0, 3), (3, 9)], [0, 0, 0], centers=[(9, 9)])) == [[1, 4]]


def test_each_centre_follows_only_its_own_rows():
    moved = move_centers([(0,), (10,), (2,)], [1, 0, 1], centers=[(5,), (5,)])
    assert as_lists(moved) == [[10], [1]]


def test_a_centre_with_no_rows_stays_where_it_is():
    moved = move_centers([(0, 0), (2, 4)], [1, 1], centers=[(9, 9), (0, 0)])
    assert as_lists(moved) == [[9, 9], [1, 2]]


def test_the_old_centres_stay_as_they_were():
    centers = [(0,)]
    move_centers([(4,)], [0], centers)
    assert centers == [(0,)]
