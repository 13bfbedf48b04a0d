"""Charge each row by the probability that its actual class was given."""

from math import log

import pytest

from mlbook import log_loss
from mlbook.algorithms.ch11_roc import mean_log_loss


def test_being_certain_and_right_costs_nothing():
    assert mean_log_loss([1.0]) == 0


def test_the_cost_is_the_mean_of_minus_the_logs():
    assert mean_log_loss([0.8, 0.4]) == pytest.approx(-(log(0.8) + log(0.4)) / 2)


def test_a_negative_row_was_given_what_the_positive_class_was_not():
    assert log_loss([0, 1], [0.2, 0.4]) == pytest.approx(-(log(0.8) + log(0.4)) / 2)
