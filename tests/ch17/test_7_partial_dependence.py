"""Show what a model makes of one column."""

import pytest

from mlbook.algorithms.ch17_using import averages_at


def a_times_b(table):
    return [a * b for a, b in zip(table["a"], table["b"], strict=True)]


def test_a_model_that_ignores_the_column_gives_its_mean_prediction():
    table = {"a": [0, 0], "b": [1, 3]}
    assert averages_at([5], "a", table, predict=lambda table: table["b"]) == pytest.approx([2])


def test_every_row_takes_each_value_and_keeps_its_other_columns():
    table = {"a": [7, 8, 9], "b": [1, 2, 6]}
    assert averages_at([0, 1, 10], "a", table, a_times_b) == pytest.approx([0, 3, 30])


def test_the_table_that_was_given_is_left_alone():
    table = {"a": [7], "b": [2]}
    assert averages_at([1], "a", table, a_times_b) == pytest.approx([2])
    assert table == {"a": [7], "b": [2]}
