"""Predict with the fitted line (7.8)."""

import pytest

from mlbook import LinearRegression, Table
from mlbook.models.linear.formula import linear_values


def test_a_row_of_zeros_gets_the_intercept():
    assert linear_values(100, [50], columns=[[0]]) == [100]


def test_each_row_adds_its_value_times_the_coefficient():
    assert linear_values(100, [50], columns=[[1, 3]]) == [150, 250]


def test_every_column_adds_its_part():
    rooms, age = [3, 1], [10, 0]
    assert linear_values(100, [50, -2], columns=[rooms, age]) == [230, 150]


def test_points_off_any_line_get_the_line_of_least_squared_error():
    fitted = LinearRegression().fit(Table.from_columns({"a": [0, 1, 2]}), [0, 3, 0])
    assert fitted.predict(Table.from_columns({"a": [9]})) == pytest.approx([1])
