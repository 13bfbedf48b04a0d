"""Predict with the fitted line (7.8)."""

import pytest

from mlbook.algorithms.ch07_regression import predict


def test_a_row_of_zeros_gets_the_intercept():
    assert predict(100, [50], columns=[[0]]) == pytest.approx([100])


def test_each_row_adds_its_value_times_the_coefficient():
    assert predict(100, [50], columns=[[1, 3]]) == pytest.approx([150, 250])


def test_every_column_adds_its_part_and_is_left_as_it_was():
    rooms, age = [3, 1], [10, 0]
    assert predict(100, [50, -2], columns=[rooms, age]) == pytest.approx([230, 150])
    assert (rooms, age) == ([3, 1], [10, 0])
