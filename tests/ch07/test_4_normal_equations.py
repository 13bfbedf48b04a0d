"""Fit by the normal equations (7.8)."""

import pytest

from mlbook.algorithms.ch07_regression import least_squares, linear_regression


def test_the_coefficient_of_one_column_is_the_slope():
    assert least_squares([[-1, 0, 1]], t=[-50, 0, 50]) == pytest.approx([50])


def test_columns_that_overlap_are_solved_together():
    a, b = [-1, 0, 1], [-1, 1, 0]
    assert least_squares([a, b], t=[1, -3, 2]) == pytest.approx([2, -3])  # t is 2a - 3b


def test_with_no_slope_the_intercept_is_the_mean_label():
    intercept, w = linear_regression([[0, 1, 2]], [0, 3, 0], least_squares)
    assert [intercept, *w] == pytest.approx([1, 0])


def test_points_on_a_line_give_that_line():
    a, b = [0, 1, 0, 2], [0, 0, 1, 2]
    intercept, w = linear_regression([a, b], [5, 7, 2, 3], least_squares)
    assert [intercept, *w] == pytest.approx([5, 2, -3])


def test_whatever_the_method_finds_the_line_passes_through_the_means():
    intercept, w = linear_regression([[2, 4]], [9, 11], lambda columns, t: [2])
    assert [intercept, *w] == pytest.approx([4, 2])


def test_the_columns_and_labels_are_left_as_they_were():
    columns, t = [[3, 1, 2]], [6, 1, 5]
    least_squares(columns, t)
    linear_regression(columns, t, least_squares)
    assert (columns, t) == ([[3, 1, 2]], [6, 1, 5])
