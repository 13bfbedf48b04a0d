"""Pull a value toward zero, and stop it there (12.7)."""

from mlbook.algorithms.ch12_lasso import soft_threshold


def test_a_large_value_loses_the_amount():
    assert soft_threshold(5, 2) == 3


def test_a_negative_value_moves_up_toward_zero():
    assert soft_threshold(-7, 2) == -5


def test_a_small_value_of_either_sign_becomes_exactly_zero():
    assert soft_threshold(1, 2) == 0
    assert soft_threshold(-1.5, 2) == 0
