"""Rank the columns by the impurity that their questions removed (10.7)."""

import pytest

from mlbook import DecisionTreeClassifier, Leaf, Node, Split
from mlbook.algorithms.ch10_forest import importances
from tests.helpers import table


def test_the_only_column_asked_about_has_all_the_importance():
    tree = Node(Split("a", 1, gain=0.5), Leaf("x", 1), Leaf("y", 1))
    assert importances([tree], ["a", "b"]) == pytest.approx({"a": 1, "b": 0})


def test_a_columns_gains_add_up_over_the_trees():
    a = Node(Split("a", 1, gain=0.3), Leaf("x", 1), Leaf("y", 1))
    b = Node(Split("b", 1, gain=0.2), Leaf("x", 1), Leaf("y", 1))
    assert importances([a, a, b], ["a", "b"]) == pytest.approx({"a": 0.75, "b": 0.25})


def test_with_no_question_no_column_is_important():
    assert importances([Leaf("x", 1)], ["a"]) == {"a": 0}


def test_nor_is_one_whose_question_gains_nothing():
    tree = Node(Split("a", 1, gain=0), Leaf("x", 1), Leaf("y", 1))
    assert importances([tree], ["a"]) == {"a": 0}


def test_questions_below_the_root_count_too():
    # Rows * Gini is 2.5 at the root. Column a removes 1.5 of that, and b the other 1.
    x = table(a=[0, 0, 1, 1], b=[0, 1, 0, 1], c=[0, 0, 0, 0])
    fitted = DecisionTreeClassifier().fit(x, ["x", "x", "y", "z"])
    assert fitted.importances == pytest.approx({"a": 0.6, "b": 0.4, "c": 0})
