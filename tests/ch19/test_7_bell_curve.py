"""Find how likely a measurement is under a bell curve."""

from math import log

import pytest

from mlbook.algorithms.ch19_naive_bayes import log_density


def test_the_standard_curve_is_about_two_fifths_high_at_its_centre():
    assert log_density(0, center=0, spread=1) == pytest.approx(log(0.39894228))


def test_two_deviations_out_on_either_side_the_log_is_lower_by_two():
    assert log_density(7, center=5, spread=1) == pytest.approx(log(0.39894228) - 2)
    assert log_density(3, center=5, spread=1) == pytest.approx(log(0.39894228) - 2)


def test_a_curve_twice_as_wide_is_half_as_high():
    assert log_density(4, center=0, spread=2) == pytest.approx(log(0.39894228 / 2) - 2)


def test_half_a_deviation_out_the_log_is_lower_by_an_eighth():
    assert log_density(1, center=0, spread=2) == pytest.approx(log(0.39894228 / 2) - 1 / 8)


def test_a_value_far_from_the_centre_still_gets_a_number():
    assert log_density(1000, center=0, spread=1) == pytest.approx(log(0.39894228) - 500_000)
