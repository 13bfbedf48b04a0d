"""Find the rows that lie within a distance of a point."""

from mlbook.algorithms.ch22_dbscan import neighbors


def test_a_row_is_its_own_neighbour():
    assert sorted(neighbors((3,), rows=[(3,)], eps=1)) == [0]


def test_a_far_row_is_left_out():
    assert sorted(neighbors((0, 0), rows=[(0.9, 0.9), (0, 0.9)], eps=1)) == [1]


def test_a_row_at_exactly_eps_is_in():
    rows = [(2,), (3,), (-1,)]
    assert sorted(neighbors((0,), rows, eps=2)) == [0, 2]
    assert rows == [(2,), (3,), (-1,)]
