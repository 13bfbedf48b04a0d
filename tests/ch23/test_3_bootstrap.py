"""Score many resamples to see how much a score could vary."""

from random import Random
from statistics import stdev

import pytest

from mlbook.algorithms.ch01_rules import accuracy
from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch23_bootstrap import bootstrap_scores


def test_a_model_that_is_always_right_is_right_in_every_resample():
    assert list(bootstrap_scores(accuracy, [[0, 1], [0, 1]], 20, Random(0))) == [1] * 20


def test_the_scores_spread_by_about_one_standard_error():
    coin_flips = [0, 1] * 8  # the standard error of their mean is 0.5 / sqrt(16)
    scores = list(bootstrap_scores(mean, [coin_flips], 100, Random(0)))
    assert (mean(scores), stdev(scores)) == pytest.approx((0.5, 0.125), abs=0.03)
    assert coin_flips == [0, 1] * 8
