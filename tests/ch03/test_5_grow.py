"""Grow a tree by splitting each side again, down to a limit on its depth (3.7, 3.8)."""

from mlbook.algorithms.ch03_tree import Leaf, Split, best_split, grow, majority_leaf
from tests.helpers import examples


def test_one_class_gives_one_leaf():
    assert grow(examples("xx", a=[1, 2]), best_split, majority_leaf) == Leaf("x", 2, {"x": 1})


def test_equal_rows_with_different_labels_share_a_leaf():
    assert grow(examples("xy", a=[1, 1]), best_split, majority_leaf).rows == 2


def test_one_split_gives_a_node_and_two_leaves():
    tree = grow(examples("yx", a=[2, 1]), best_split, majority_leaf)
    assert (tree.split.threshold, tree.left.value, tree.right.value) == (1.5, "x", "y")


def test_both_sides_are_split_again_even_after_a_split_that_gains_nothing():
    tree = grow(examples("xyyx", a=[0, 0, 1, 1], b=[0, 1, 0, 1]), best_split, majority_leaf)
    leaves = [tree.left.left, tree.left.right, tree.right.left, tree.right.right]
    assert [leaf.value for leaf in leaves] == ["x", "y", "y", "x"]


def test_with_no_depth_the_tree_is_one_leaf():
    assert grow(examples("xyy", a=[1, 2, 3]), best_split, majority_leaf, max_depth=0).value == "y"


def test_each_question_uses_up_one_of_the_depth():
    tree = grow(examples("xyxy", a=[1, 2, 3, 4]), best_split, majority_leaf, max_depth=2)
    assert (tree.right.left.rows, tree.right.right.rows) == (1, 2)


def test_the_functions_that_are_given_decide_and_examples_keep_their_order():
    def labels_in_order(side):
        return Leaf("".join(example.label for example in side), len(side))

    tree = grow(examples("wxyz", a=[2, 9, 1, 3]), lambda _: Split("a", 2), labels_in_order, 1)
    assert (tree.left.value, tree.right.value) == ("wy", "xz")
