"""Find the nearest neighbours."""

import pytest

from mlbook.algorithms.ch16_neighbors import nearest


def test_the_only_row_is_the_nearest_at_its_straight_line_distance():
    [neighbor] = nearest((0, 0), [(3, 4)], k=1)
    assert (neighbor.distance, neighbor.row) == (pytest.approx(5), 0)


def test_the_k_nearest_come_nearest_first():
    assert [neighbor.row for neighbor in nearest((0, 0), [(3, 4), (9, 9), (0, 1)], k=2)] == [2, 0]


def test_every_column_counts():
    [neighbor] = nearest((0, 0, 0), [(0, 0, 9), (1, 2, 2)], k=1)
    assert (neighbor.distance, neighbor.row) == (pytest.approx(3), 1)


def test_a_tie_in_distance_goes_to_the_earlier_row():
    assert [neighbor.row for neighbor in nearest((0,), [(1,), (-1,), (1,)], k=2)] == [0, 1]


def test_the_rows_stay_in_their_order():
    rows = [(9,), (1,)]
    nearest((0,), rows, k=1)
    assert rows == [(9,), (1,)]
