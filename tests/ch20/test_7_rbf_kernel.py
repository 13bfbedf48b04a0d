"""Bend the boundary with a kernel that fades with distance."""

from math import exp

import pytest

from mlbook.algorithms.ch20_svm import rbf_kernel


def test_equal_rows_are_wholly_alike():
    assert rbf_kernel((2, 5), (2, 5), gamma=1) == pytest.approx(1)


def test_likeness_fades_with_the_square_of_the_distance():
    assert rbf_kernel((0,), (2,), gamma=1) == pytest.approx(exp(-4))


def test_a_smaller_gamma_makes_it_fade_more_slowly():
    assert rbf_kernel((0, 0), (3, 4), gamma=0.1) == pytest.approx(exp(-2.5))
