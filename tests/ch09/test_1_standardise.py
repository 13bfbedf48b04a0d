"""Standardise a column (9.5)."""

import pytest

from mlbook import StandardScaler, deviation
from mlbook.steps.scalers import scale
from tests.helpers import table


def test_equal_values_have_no_deviation():
    assert deviation([5, 5]) == 0


def test_the_deviation_is_the_root_of_the_mean_squared_distance_from_the_mean():
    assert deviation([2, 4, 4, 4, 5, 5, 7, 9]) == pytest.approx(2)


def test_with_ddof_1_it_divides_by_one_less_than_the_count():
    assert deviation([1, 4, 7], ddof=1) == pytest.approx(3)


def test_the_origin_is_scaled_to_zero():
    assert scale([10], origin=10, unit=20) == [0]


def test_scaling_counts_units_from_the_origin():
    assert scale([30, 0], origin=10, unit=20) == [1, -0.5]


def test_a_blank_stays_blank():
    assert scale([None, 30], origin=10, unit=20) == [None, 1]


def test_a_standardised_column_has_mean_zero_and_deviation_one():
    x = table(a=[1, 5])
    assert StandardScaler().fit(x).transform(x)["a"] == pytest.approx([-1, 1])
