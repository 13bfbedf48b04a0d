"""Standardise a column (9.5)."""

import pytest

from mlbook.algorithms.ch09_features import deviation, standardise


def test_equal_values_have_no_deviation():
    assert deviation([5, 5]) == 0


def test_the_deviation_is_the_root_of_the_mean_squared_distance_from_the_mean():
    assert deviation([2, 4, 4, 4, 5, 5, 7, 9]) == pytest.approx(2)


def test_the_variance_need_not_be_a_whole_number():
    assert deviation([1, 2]) == pytest.approx(0.5)


def test_with_ddof_1_it_divides_by_one_less_than_the_count():
    assert deviation([1, 4, 7], ddof=1) == pytest.approx(3)


def test_the_centre_becomes_zero():
    assert standardise([10], centre=10, spread=20) == [0]


def test_a_z_score_counts_spreads_from_the_centre():
    assert standardise([30, 0], centre=10, spread=20) == [1, -0.5]


def test_a_blank_stays_blank():
    assert standardise([None, 30], centre=10, spread=20) == [None, 1]


def test_a_standardised_column_has_mean_zero_and_deviation_one():
    assert standardise([1, 5], centre=3, spread=deviation([1, 5])) == pytest.approx([-1, 1])


def test_the_given_values_are_left_alone():
    values = [5, 1]
    standardise(values, centre=3, spread=deviation(values))
    assert values == [5, 1]


def test_large_values_that_lie_close_together_keep_their_small_deviation():
    # Squaring such values before taking the mean off would lose the difference to rounding.
    assert deviation([1e9 + 1, 1e9 + 5]) == pytest.approx(2)
