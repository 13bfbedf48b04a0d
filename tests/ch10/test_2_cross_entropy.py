"""Measure the loss as cross-entropy (10.4)."""

from math import log

import pytest

from mlbook.algorithms.ch10_logistic import cross_entropy


def test_being_certain_of_the_right_class_costs_nothing():
    assert cross_entropy([[1.0, 0.0]], t=[0], shares=[1]) == pytest.approx(0)


def test_the_cost_is_minus_the_log_of_the_probability_of_the_right_class():
    assert cross_entropy([[0.75, 0.25]], t=[1], shares=[1]) == pytest.approx(log(4))


def test_each_row_counts_by_its_share():
    probabilities = [[0.5, 0.5], [0.75, 0.25]]
    loss = cross_entropy(probabilities, t=[0, 1], shares=[0.2, 0.8])
    assert loss == pytest.approx(0.2 * log(2) + 0.8 * log(4))


def test_being_certain_of_a_wrong_class_costs_much_but_not_infinity():
    assert cross_entropy([[1.0, 0.0]], t=[1], shares=[1]) == pytest.approx(-log(1e-300))


def test_the_probabilities_are_left_as_they_were():
    p = [[1.0, 0.0]]
    cross_entropy(p, t=[1], shares=[1])
    assert p == [[1, 0]]
