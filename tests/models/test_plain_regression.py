"""Chapter 7's functions on a case that `centred`, which is no exercise, has to get right."""

import pytest

from mlbook.algorithms.ch07_regression import least_squares, linear_regression


def test_a_constant_column_gets_a_coefficient_of_zero():
    intercept, w = linear_regression([[1, 2, 4], [0.1] * 3], [30, 40, 60], least_squares)
    assert [intercept, *w] == pytest.approx([20, 10, 0])
