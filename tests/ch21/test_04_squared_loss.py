"""Measure how wrong a predicted number is, and which way."""

from mlbook.algorithms.ch21_training import squared_loss
from tests.nested import same


def test_the_right_answer_has_no_loss_and_no_error():
    assert same(squared_loss([2.0], target=2.0), (0, [0]))


def test_the_loss_is_half_the_square_of_the_error():
    assert same(squared_loss([5.0], target=2.0), (4.5, [3]))


def test_an_output_that_is_too_low_has_a_negative_error():
    assert same(squared_loss([1.0], target=2.0), (0.5, [-1]))
