"""Find outliers by the interquartile range (9.7)."""

import pytest

from mlbook.algorithms.ch09_outliers import iqr_fences, iqr_outliers, quantile


def test_quantile_0_is_the_least_value():
    assert quantile([40, 10, 30, 20], 0) == 10


def test_quantile_1_is_the_greatest_value():
    assert quantile([40, 10, 30, 20], 1) == 40


def test_a_quantile_lies_on_the_line_between_its_neighbours():
    assert quantile([40, 10, 30, 20], 0.25) == pytest.approx(17.5)


def test_the_median_of_four_values_is_halfway_between_the_middle_two():
    assert quantile([40, 10, 30, 20], 0.5) == pytest.approx(25)


def test_the_fences_are_one_and_a_half_iqrs_outside_the_quartiles():
    assert iqr_fences([1, 2, 3, 4, 100]) == pytest.approx((-1, 7))


def test_the_iqr_is_the_gap_between_the_quartiles():
    assert iqr_fences([0, 10, 15, 30, 40]) == pytest.approx((10 - 30, 30 + 30))


def test_a_larger_factor_moves_the_fences_out():
    assert iqr_fences([1, 2, 3, 4, 100], factor=3) == pytest.approx((-4, 10))


def test_a_value_above_the_fences_is_an_outlier():
    assert iqr_outliers([1, 2, 3, 4, 100]) == [False, False, False, False, True]


def test_so_is_a_value_below_them_but_not_one_on_a_fence():
    assert iqr_outliers([-2, 2, 3, 4, 7]) == [True, False, False, False, False]


def test_a_value_on_the_lower_fence_is_no_outlier_either():
    assert iqr_outliers([-1, 2, 3, 4, 5]) == [False, False, False, False, False]


def test_a_larger_factor_finds_fewer_outliers():
    assert iqr_outliers([-5, 2, 3, 4, 9], factor=3) == [True, False, False, False, False]


def test_the_values_stay_in_their_order():
    values = [100, 1, 2, 3, 4]
    assert iqr_outliers(values) == [True, False, False, False, False]
    assert quantile(values, 0.5) == 3
    assert values == [100, 1, 2, 3, 4]
