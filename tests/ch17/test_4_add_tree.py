"""Add a tree to every row's score."""

from mlbook.algorithms.ch03_tree import Leaf, Node, Split
from mlbook.algorithms.ch17_boosting import add_tree


def test_a_single_leaf_adds_its_value_to_every_row():
    assert list(add_tree([10, 20], Leaf(3, rows=2), [{"a": 1}, {"a": 9}])) == [13, 23]


def test_each_row_gets_the_value_of_its_own_leaf():
    tree = Node(Split("a", 5), Leaf(-1, rows=1), Leaf(2, rows=2))
    assert list(add_tree([10, 20, 30], tree, [{"a": 9}, {"a": 1}, {"a": 9}])) == [12, 19, 32]


def test_the_scores_that_were_given_are_left_alone():
    scores = [10]
    assert list(add_tree(scores, Leaf(3, rows=1), [{"a": 1}])) == [13]
    assert scores == [10]
