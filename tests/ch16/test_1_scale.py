"""Put columns on one scale, and take them back."""

import pytest

from mlbook import MinMaxScaler, StandardScaler, Table
from mlbook.algorithms.ch16_scaling import normalise, unscale


def test_the_origin_becomes_zero():
    assert normalise([10], low=10, high=30) == [0]


def test_other_values_are_counted_in_units_from_the_origin():
    assert normalise([0, 15, 30], low=10, high=30) == [-0.5, 0.25, 1]


def test_a_blank_stays_blank():
    assert normalise([None, 30], low=10, high=30) == [None, 1]


def test_zero_goes_back_to_the_origin():
    assert unscale([0], origin=10, unit=20) == [10]


def test_unscaling_undoes_scaling_and_leaves_blanks():
    assert unscale([-0.5, None, 1], origin=10, unit=20) == [0, None, 30]


def test_min_max_scales_from_the_minimum_by_the_range():
    x = Table.from_columns({"a": [10, 15, 30]})
    assert MinMaxScaler().fit(x).transform(x).column("a") == pytest.approx([0, 0.25, 1])


def test_standardising_scales_from_the_mean_by_the_deviation():
    x = Table.from_columns({"a": [1, 5]})
    assert StandardScaler().fit(x).transform(x).column("a") == pytest.approx([-1, 1])
