"""Score many resamples to put an interval around a score."""

import pytest

from mlbook import Random, accuracy, mean
from mlbook.evaluation.bootstrap import bootstrap


def test_a_model_that_is_always_right_is_right_in_every_resample():
    assert bootstrap(accuracy, [[0, 1], [0, 1]], 20, 0.95, Random(0)) == (1, 1, 1)


def test_the_value_is_that_of_the_rows_as_they_are():
    assert bootstrap(mean, [[0, 1, 10, 100]], 20, 0.95, Random(0)).value == pytest.approx(27.75)


def test_the_ends_are_about_two_standard_errors_away():
    coin_flips = [0, 1] * 50  # the standard error of their mean is 0.5 / sqrt(100)
    interval = bootstrap(mean, [coin_flips], 500, 0.95, Random(0))
    assert (interval.low, interval.high) == pytest.approx((0.4, 0.6), abs=0.02)
