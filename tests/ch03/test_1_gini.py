"""Measure how mixed a group is by its Gini impurity (3.4)."""

import pytest

from mlbook import gini
from mlbook.models.trees.impurity import gini_of_totals


def test_one_class_has_no_impurity():
    assert gini_of_totals([3]) == 0


def test_two_classes_half_and_half_have_an_impurity_of_a_half():
    assert gini_of_totals([1, 1]) == pytest.approx(0.5)


def test_an_uneven_group_is_purer():
    assert gini_of_totals([3, 1]) == pytest.approx(0.375)


def test_a_class_with_no_rows_changes_nothing():
    assert gini_of_totals([3, 0, 1]) == pytest.approx(0.375)


def test_the_impurity_of_labels_is_that_of_their_counts():
    assert gini(["a", "b", "c", "c"]) == pytest.approx(0.625)
