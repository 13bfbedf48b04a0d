"""Measure how much the loss rises when one column is shuffled."""

from random import Random

import pytest

from mlbook.algorithms.ch23_permutation import permutation_importances


def first_of_a(columns):
    return columns["a"][0]


def test_a_column_that_the_loss_ignores_has_no_importance():
    rises = dict(permutation_importances(first_of_a, {"a": [7, 7], "b": [1, 2]}, 1, Random(0)))
    assert rises == {"a": 0, "b": 0}


def test_the_importance_is_the_mean_rise_over_fresh_shuffles():
    rises = dict(permutation_importances(first_of_a, {"a": [10, 11]}, 200, Random(0)))
    assert rises == pytest.approx({"a": 0.5}, abs=0.1)


def test_only_one_column_is_shuffled_at_a_time():
    columns = {"a": list(range(20)), "b": list(range(20))}
    assert dict(permutation_importances(first_of_a, columns, 3, Random(0)))["b"] == 0
    assert columns == {"a": list(range(20)), "b": list(range(20))}
