"""Make a whole tree go one way with a column."""

import pytest

from mlbook.algorithms.ch03_tree import Leaf, Node, Split
from mlbook.algorithms.ch18_monotone import constrain

A_THEN_B = Node(Split("a", 0), Node(Split("b", 0), Leaf(0, 1), Leaf(6, 1)), Leaf(7, rows=2))


def values(tree):
    """The leaves' values, from left to right."""
    return [tree.value] if isinstance(tree, Leaf) else values(tree.left) + values(tree.right)


def test_a_leaf_is_held_within_the_bounds():
    assert constrain(Leaf(9, rows=2), {}, bounds=(0, 5)) == Leaf(5, rows=2)


def test_a_tree_that_already_rises_is_unchanged():
    tree = Node(Split("a", 0), Leaf(3, rows=1), Leaf(7, rows=1))
    assert constrain(tree, {"a": 1}) == tree


def test_a_leaf_on_the_low_side_is_held_midway_between_the_two_sides_means():
    assert values(constrain(A_THEN_B, {"a": 1})) == pytest.approx([0, 5, 7])


def test_a_falling_column_holds_the_leaves_on_its_right_down():
    tree = Node(Split("a", 0), Leaf(0, rows=2), Node(Split("b", 0), Leaf(-4, 1), Leaf(2, 1)))
    assert values(constrain(tree, {"a": -1})) == pytest.approx([0, -4, -0.5])


def test_a_column_with_no_direction_holds_nothing():
    assert constrain(A_THEN_B, {"c": 1}) == A_THEN_B


def test_a_later_bound_stays_within_an_earlier_one():
    tree = Node(Split("a", 5), Node(Split("a", 2), Leaf(0, 3), Leaf(12, 1)), Leaf(5, rows=1))
    assert values(constrain(tree, {"a": 1})) == pytest.approx([0, 4, 5])
