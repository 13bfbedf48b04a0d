"""Measure the error with MAE, RMSE and R² (7.7)."""

import pytest

from mlbook.algorithms.ch07_regression import mean_absolute_error, r2_score, root_mean_squared_error


def test_mae_is_zero_for_exact_predictions():
    assert mean_absolute_error([10, 20], [10, 20]) == 0


def test_mae_is_the_mean_size_of_the_misses_whichever_way_they_go():
    assert mean_absolute_error([10, 20], [11, 13]) == pytest.approx(4)


def test_rmse_of_one_row_is_the_size_of_its_miss():
    assert root_mean_squared_error([10], [13]) == pytest.approx(3)


def test_rmse_counts_large_misses_for_more():
    assert root_mean_squared_error([10, 20], [11, 13]) == pytest.approx(5)


def test_r2_is_one_for_exact_predictions():
    assert r2_score([1, 2, 3], [1, 2, 3]) == pytest.approx(1)


def test_r2_is_zero_for_always_guessing_the_mean():
    assert r2_score([1, 2, 3], [2, 2, 2]) == pytest.approx(0)


def test_r2_is_negative_for_anything_worse():
    assert r2_score([1, 2, 3], [3, 2, 1]) == pytest.approx(-3)


def test_r2_compares_with_the_mean_of_the_actual_values_and_not_of_the_predictions():
    assert r2_score([1, 3], [1, 4]) == pytest.approx(1 - 0.5 / 1)


def test_the_lists_are_left_as_they_were():
    actual, predicted = [3, 1, 2], [2, 2, 1]
    for score in mean_absolute_error, root_mean_squared_error, r2_score:
        score(actual, predicted)
    assert (actual, predicted) == ([3, 1, 2], [2, 2, 1])
