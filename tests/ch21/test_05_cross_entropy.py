"""Measure how wrong the scores of the classes are, and which way."""

from math import log

import pytest

from mlbook.algorithms.ch21_training import cross_entropy


def test_equal_scores_for_two_classes_cost_the_log_of_two():
    loss, _ = cross_entropy([0, 0], target=0)
    assert loss == pytest.approx(log(2))


def test_the_loss_depends_on_the_probability_of_the_right_class():
    assert cross_entropy([0, log(3)], target=0)[0] == pytest.approx(-log(1 / 4))
    assert cross_entropy([0, log(3)], target=1)[0] == pytest.approx(-log(3 / 4))


def test_each_error_is_the_probability_less_one_for_the_right_class():
    _, errors = cross_entropy([0, 0, log(2)], target=1)
    assert errors == pytest.approx([0.25, -0.75, 0.5])


def test_huge_scores_count_only_by_their_difference():
    loss, _ = cross_entropy([1000, 1000 + log(3)], target=0)
    assert loss == pytest.approx(-log(1 / 4))


def test_being_sure_and_wrong_costs_much_but_does_not_crash():
    loss, errors = cross_entropy([1000, 0], target=1)
    assert loss == pytest.approx(-log(1e-300))
    assert errors == pytest.approx([1, -1])


def test_a_probability_that_is_not_quite_0_is_also_raised_to_the_least_that_counts():
    assert cross_entropy([0, -700], 1)[0] == pytest.approx(-log(1e-300))
