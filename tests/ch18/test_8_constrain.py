"""Make a whole tree go one way with a column."""

import pytest

from mlbook import Leaf, Node, Split, Tree
from mlbook.models.boosting.monotone import constrain


def test_a_tree_that_already_rises_is_unchanged():
    tree = Tree((Node(Split("a", 0), 1, 2, gain=1), Leaf(3, rows=1), Leaf(7, rows=1)))
    assert constrain(tree, {"a": 1}) == tree


def test_a_leaf_on_the_low_side_is_held_midway_between_the_two_sides_means():
    on_a, on_b = Node(Split("a", 0), 1, 2, gain=1), Node(Split("b", 0), 3, 4, gain=1)
    tree = Tree((on_a, on_b, Leaf(7, rows=2), Leaf(0, rows=1), Leaf(6, rows=1)))
    assert [leaf.value for leaf in constrain(tree, {"a": 1}).leaves] == pytest.approx([7, 0, 5])


def test_a_column_with_no_direction_holds_nothing():
    on_a, on_b = Node(Split("a", 0), 1, 2, gain=1), Node(Split("b", 0), 3, 4, gain=1)
    tree = Tree((on_a, on_b, Leaf(7, rows=2), Leaf(0, rows=1), Leaf(6, rows=1)))
    assert constrain(tree, {"c": 1}) == tree


def test_a_later_bound_stays_within_an_earlier_one():
    first, second = Node(Split("a", 5), 1, 2, gain=1), Node(Split("a", 2), 3, 4, gain=1)
    tree = Tree((first, second, Leaf(5, rows=1), Leaf(0, rows=3), Leaf(12, rows=1)))
    assert [leaf.value for leaf in constrain(tree, {"a": 1}).leaves] == pytest.approx([5, 0, 4])
