"""Grow a tree by splitting group after group, down to a limit on its depth (3.7, 3.8)."""

import pytest

from mlbook import Leaf
from mlbook.models.trees.growing import grow_tree, partition
from mlbook.models.trees.impurity import ClassGroup, Training


def test_rows_below_the_threshold_go_left_and_the_rest_right():
    left, right = partition([0, 1], [1, 3], threshold=2)
    assert (left, right) == ([0], [1])


def test_a_value_at_the_threshold_goes_left_and_rows_keep_their_order():
    left, right = partition([3, 2, 0], [1, 9, 2, 3], threshold=2)
    assert (left, right) == ([2, 0], [3])


def test_one_class_gives_one_leaf():
    root = ClassGroup(Training({"a": [1, 2]}, ["x", "x"]), rows=[0, 1])
    assert grow_tree(root).nodes == (Leaf("x", 2, (1.0,)),)


def test_equal_rows_with_different_labels_share_a_leaf():
    root = ClassGroup(Training({"a": [1, 1]}, ["x", "y"]), rows=[0, 1])
    assert grow_tree(root).nodes == (Leaf("x", 2, (0.5, 0.5)),)


def test_one_split_gives_a_node_and_two_leaves():
    root = ClassGroup(Training({"a": [1, 2]}, ["x", "y"]), rows=[0, 1])
    node, left, right = grow_tree(root).nodes
    assert (node.split.threshold, node.left, node.right) == (1.5, 1, 2)
    assert (left.value, right.value) == ("x", "y")


def test_a_nodes_gain_is_the_impurity_that_it_removes():
    root = ClassGroup(Training({"a": [1, 2, 3, 4]}, ["x", "y", "y", "y"]), rows=[0, 1, 2, 3])
    assert grow_tree(root).nodes[0].gain == pytest.approx(0.375)


def test_both_sides_are_split_again_even_after_a_split_that_gains_nothing():
    training = Training({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]}, ["x", "y", "y", "x"])
    tree = grow_tree(ClassGroup(training, rows=[0, 1, 2, 3]))
    assert tree.path({"a": [0], "b": [1]}, row=0)[-1] == "so y (1 row, 100%)"
    assert tree.path({"a": [1], "b": [1]}, row=0)[-1] == "so x (1 row, 100%)"


def test_a_gain_lower_down_is_divided_by_the_roots_weight():
    training = Training({"a": [1, 2, 3, 4]}, ["x", "y", "z", "z"])
    tree = grow_tree(ClassGroup(training, rows=[0, 1, 2, 3]))
    assert tree.nodes[1].gain == pytest.approx(2 * 0.5 / 4)  # it parts x from y


def test_growth_stops_at_max_depth():
    root = ClassGroup(Training({"a": [1, 2, 3, 4]}, ["x", "y", "x", "y"]), rows=[0, 1, 2, 3])
    assert [grow_tree(root, max_depth).depth for max_depth in (0, 1, 2, None)] == [0, 1, 2, 3]


def test_each_node_of_a_prunable_tree_keeps_the_leaf_that_it_would_have_been():
    root = ClassGroup(Training({"a": [1, 2]}, ["x", "y"]), rows=[0, 1])
    assert grow_tree(root, prunable=True).nodes[0].leaf == Leaf("x", 2, (0.5, 0.5))


def test_a_split_may_use_only_the_columns_chosen_for_its_group():
    root = ClassGroup(Training({"a": [1, 2], "b": [1, 2]}, ["x", "y"]), rows=[0, 1])
    assert grow_tree(root, choose_columns=lambda group: ["b"]).nodes[0].split.column == "b"


def test_the_columns_are_chosen_afresh_for_each_group():
    root = ClassGroup(Training({"a": [1, 2, 3], "b": [1, 2, 3]}, ["x", "y", "z"]), rows=[0, 1, 2])
    tree = grow_tree(root, choose_columns=lambda group: ["a"] if group is root else ["b"])
    assert [tree.nodes[0].split.column, tree.nodes[2].split.column] == ["a", "b"]
