"""Give two classes a starting score, and each row a Hessian."""

from math import log

import pytest

from mlbook.algorithms.ch17_boosting import hessians_of, log_odds


def test_an_even_chance_has_a_score_of_zero():
    assert log_odds(0.5) == pytest.approx(0)


def test_three_to_one_has_a_score_of_log_three():
    assert log_odds(0.75) == pytest.approx(log(3))


def test_a_chance_below_even_has_a_negative_score():
    assert log_odds(0.2) == pytest.approx(-log(4))


def test_an_even_chance_has_a_hessian_of_a_quarter():
    assert hessians_of([0.5]) == pytest.approx([0.25])


def test_the_surer_the_model_the_smaller_the_hessian():
    assert hessians_of([0.25, 0.75, 1]) == pytest.approx([0.1875, 0.1875, 0])


def test_the_probabilities_that_were_given_are_left_alone():
    probabilities = [0.75, 0.5]
    assert hessians_of(probabilities) == pytest.approx([0.1875, 0.25])
    assert probabilities == [0.75, 0.5]
