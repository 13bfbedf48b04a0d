"""Find how far each prediction falls short of its target."""

import pytest

from mlbook.algorithms.ch17_boosting import residuals_of


def test_a_right_prediction_has_no_residual():
    assert list(residuals_of([5], [5])) == [0]


def test_too_low_a_prediction_has_a_positive_residual_and_too_high_a_negative():
    assert list(residuals_of([102, 100], [101, 103])) == [1, -3]


def test_for_a_class_it_is_one_or_zero_less_the_probability():
    assert residuals_of([1, 0], [0.75, 0.75]) == pytest.approx([0.25, -0.75])


def test_the_lists_that_were_given_are_left_alone():
    targets, predictions = [5], [2]
    assert list(residuals_of(targets, predictions)) == [3]
    assert (targets, predictions) == ([5], [2])
