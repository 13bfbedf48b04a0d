"""Find the rows that lie within a distance of a point."""

from mlbook.models.dbscan import within


def test_a_row_is_its_own_neighbour():
    assert within((3,), eps=1, rows=[(3,)], candidates=[0]) == [0]


def test_a_far_row_is_left_out():
    assert within((0, 0), eps=1, rows=[(0.9, 0.9), (0, 0.9)], candidates=[0, 1]) == [1]


def test_a_row_at_exactly_eps_is_in():
    assert within((0,), eps=2, rows=[(2,), (3,)], candidates=[0, 1]) == [0]


def test_only_the_candidates_are_looked_at():
    assert within((0,), eps=9, rows=[(1,), (2,), (3,)], candidates=[0, 2]) == [0, 2]
