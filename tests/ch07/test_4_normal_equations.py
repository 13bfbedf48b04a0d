"""Fit by the normal equations (7.8)."""

import pytest

from mlbook import LinearRegression, Table
from mlbook.models.linear.regression import intercept_for, least_squares, normal_equations


def test_one_column_gives_its_dot_product_with_itself_and_with_the_labels():
    assert normal_equations([[1, 2]], t=[3, 4]) == ([[5]], [11])


def test_every_column_meets_every_other():
    assert normal_equations([[1, 2], [3, 4]], t=[1, 0]) == ([[5, 11], [11, 25]], [1, 3])


def test_the_coefficient_of_one_column_is_the_slope():
    assert least_squares([[-1, 0, 1]], t=[-50, 0, 50]) == pytest.approx([50])


def test_columns_that_overlap_are_solved_together():
    a, b = [-1, 0, 1], [-1, 1, 0]
    assert least_squares([a, b], t=[1, -3, 2]) == pytest.approx([2, -3])  # t is 2a - 3b


def test_an_alpha_above_zero_shrinks_the_coefficient():
    assert least_squares([[-1, 0, 1]], t=[-50, 0, 50], alpha=2) == pytest.approx([100 / (2 + 2)])


def test_with_no_slope_the_intercept_is_the_mean_label():
    assert intercept_for([0], means=[3], t_mean=10) == 10


def test_the_line_passes_through_the_means():
    assert intercept_for([2, -1], means=[3, 4], t_mean=10) == 8


def test_points_on_a_line_give_that_line():
    x = Table.from_columns({"a": [0, 1, 0, 2], "b": [0, 0, 1, 2]})
    fitted = LinearRegression().fit(x, [5, 7, 2, 3])
    assert fitted.intercept == pytest.approx(5)
    assert fitted.coefficients == pytest.approx({"a": 2, "b": -3})
