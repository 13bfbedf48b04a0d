"""Measure how far two columns go together."""

import pytest

from mlbook.algorithms.ch07_correlation import correlation, covariance


def test_a_columns_covariance_with_itself_is_its_variance():
    assert covariance([1, 5], [1, 5]) == pytest.approx(4)


def test_columns_that_go_opposite_ways_have_a_negative_covariance():
    assert covariance([1, 3], [30, 10]) == pytest.approx(-10)


def test_points_on_a_rising_line_have_a_correlation_of_one_in_any_unit():
    assert correlation([1, 2, 3], [100, 200, 300]) == pytest.approx(1)


def test_points_on_a_falling_line_have_minus_one():
    assert correlation([1, 2, 3], [6, 4, 2]) == pytest.approx(-1)


def test_scattered_points_have_less():
    assert correlation([1, 2, 3], [1, 3, 2]) == pytest.approx(0.5)


def test_a_curve_can_have_none_at_all():
    assert correlation([-1, 0, 1], [1, 0, 1]) == pytest.approx(0)


def test_the_columns_are_left_alone():
    xs, ys = [3, 1], [9, 5]
    correlation(xs, ys)
    assert (xs, ys) == ([3, 1], [9, 5])


def test_tiny_numbers_correlate_as_large_ones_do():
    assert correlation([1e-5, 2e-5, 3e-5], [1e-5, 2e-5, 3e-5]) == pytest.approx(1)
