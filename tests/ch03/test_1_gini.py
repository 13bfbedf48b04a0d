"""Measure how mixed a side is by its Gini impurity (3.4)."""

import pytest

from mlbook.algorithms.ch03_tree import class_totals, weighted_gini


def test_a_class_of_one_row_weighs_what_that_row_does():
    assert class_totals(["a"], [2]) == {"a": 2}


def test_a_class_weighs_the_sum_of_its_rows_and_classes_stay_in_the_order_seen():
    assert list(class_totals(["b", "a", "b"], [1, 5, 2]).items()) == [("b", 3), ("a", 5)]


def test_one_class_has_no_impurity():
    assert weighted_gini(["a", "a"], [1, 1]) == 0


def test_two_classes_half_and_half_have_an_impurity_of_a_half():
    assert weighted_gini(["a", "b"], [1, 1]) == pytest.approx(0.5)


def test_an_uneven_side_is_purer():
    assert weighted_gini(["a", "a", "a", "b"], [1, 1, 1, 1]) == pytest.approx(0.375)


def test_three_even_classes_have_an_impurity_of_two_thirds():
    assert weighted_gini(["a", "b", "c"], [1, 1, 1]) == pytest.approx(2 / 3)


def test_one_row_that_weighs_three_counts_like_three_rows():
    assert weighted_gini(["a", "b"], [3, 1]) == pytest.approx(0.375)


def test_a_class_that_weighs_nothing_changes_nothing():
    assert weighted_gini(["a", "b", "c"], [3, 0, 1]) == pytest.approx(0.375)


def test_the_labels_and_weights_may_be_a_dicts_keys_and_values():
    totals = {"a": 1, "b": 1, "c": 2}
    assert weighted_gini(totals.keys(), totals.values()) == pytest.approx(0.625)
