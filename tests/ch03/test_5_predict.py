"""Predict by walking a row from the root to a leaf (3.7)."""

from mlbook import DecisionTreeClassifier, Leaf, Node, Split
from mlbook.models.trees.nodes import walk
from tests.helpers import table


def test_a_tree_of_one_leaf_asks_nothing():
    assert walk([Leaf("x", 1)], {"a": [7]}, row=0) == Leaf("x", 1)


def test_a_low_value_goes_left_and_a_high_one_right():
    nodes = [Node(Split("a", 2), 1, 2, gain=0), Leaf("low", 1), Leaf("high", 1)]
    assert [walk(nodes, {"a": [1, 3]}, row).value for row in (0, 1)] == ["low", "high"]


def test_a_row_answers_questions_until_it_reaches_a_leaf():
    nodes = [Node(Split("a", 2), 1, 2, gain=0), Leaf("low", 1), Node(Split("b", 5), 3, 4, gain=0)]
    nodes += [Leaf("middle", 1), Leaf("high", 1)]
    assert walk(nodes, {"a": [3], "b": [5]}, row=0).value == "middle"


def test_a_walk_may_start_below_the_root():
    nodes = [Node(Split("a", 2), 1, 2, gain=0), Leaf("low", 1), Leaf("high", 1)]
    assert walk(nodes, {"a": [1]}, row=0, start=2).value == "high"


def test_a_fitted_tree_predicts_rows_that_it_never_saw():
    fitted = DecisionTreeClassifier().fit(table(a=[1, 2, 8, 9]), ["x", "x", "y", "y"])
    assert fitted.predict(table(a=[4, 6])) == ["x", "y"]


def test_probabilities_are_the_leafs_shares_of_the_sorted_classes():
    fitted = DecisionTreeClassifier().fit(table(a=[1, 1, 1, 1]), ["c", "a", "c", "b"])
    assert fitted.classes == ("a", "b", "c")
    assert fitted.predict_proba(table(a=[1])) == [(0.25, 0.25, 0.5)]
