"""Predict by walking a row from the root to a leaf (3.7)."""

from mlbook import DecisionTreeClassifier
from mlbook.algorithms.ch03_tree import Leaf, Node, Split, walk
from tests.helpers import table


def test_a_tree_of_one_leaf_asks_nothing():
    assert walk(Leaf("x", 1), {"a": 7}) == Leaf("x", 1)


def test_a_value_up_to_the_threshold_goes_left_and_a_higher_one_right():
    tree = Node(Split("a", 2), Leaf("low", 1), Leaf("high", 1))
    assert [walk(tree, {"a": a}).value for a in (1, 2, 3)] == ["low", "low", "high"]


def test_a_row_answers_questions_until_it_reaches_a_leaf():
    below = Node(Split("b", 5), Leaf("middle", 1), Leaf("high", 1))
    assert walk(Node(Split("a", 2), Leaf("low", 1), below), {"a": 3, "b": 5}).value == "middle"


def test_a_fitted_tree_predicts_rows_that_it_never_saw():
    fitted = DecisionTreeClassifier().fit(table(a=[1, 2, 8, 9]), ["x", "x", "y", "y"])
    assert fitted.predict(table(a=[4, 6])) == ["x", "y"]


def test_probabilities_are_the_leafs_shares_of_the_sorted_classes():
    fitted = DecisionTreeClassifier().fit(table(a=[1, 1, 1, 1]), ["c", "a", "c", "b"])
    assert fitted.classes == ("a", "b", "c")
    assert fitted.predict_proba(table(a=[1])) == [(0.25, 0.25, 0.5)]
