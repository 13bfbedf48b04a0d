"""Bend a sum with the ReLU activation."""

from mlbook.algorithms.ch21_network import relu


def test_a_negative_sum_becomes_zero():
    assert relu(-2.5) == 0


def test_a_positive_sum_passes_as_it_is():
    assert relu(2.5) == 2.5


def test_the_bend_is_at_zero():
    assert (relu(-0.25), relu(0), relu(0.25)) == (0, 0, 0.25)


def test_even_a_tiny_sum_passes():
    assert relu(1e-9) == 1e-9
