"""Divide a node's bounds between its children."""

from mlbook.algorithms.ch18_monotone import child_bounds


def test_a_free_column_leaves_the_bounds_alone():
    assert tuple(map(tuple, child_bounds((0, 9), middle=4, direction=0))) == ((0, 9), (0, 9))


def test_a_rising_column_gives_the_left_child_the_lower_part():
    assert tuple(map(tuple, child_bounds((0, 9), middle=4, direction=1))) == ((0, 4), (4, 9))


def test_a_falling_column_gives_it_the_upper_part():
    assert tuple(map(tuple, child_bounds((1, 8), middle=5, direction=-1))) == ((5, 8), (1, 5))
