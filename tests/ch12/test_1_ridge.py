"""Shrink the coefficients with a ridge penalty (12.6)."""

import pytest

from mlbook.algorithms.ch12_ridge import add_to_diagonal, ridge


def test_an_alpha_of_zero_changes_nothing():
    assert list(map(list, add_to_diagonal([[5]], alpha=0))) == [[5]]


def test_alpha_is_added_to_the_diagonal_alone():
    assert list(map(list, add_to_diagonal([[5, 11], [11, 25]], alpha=2))) == [[7, 11], [11, 27]]


def test_the_matrix_is_left_as_it_was():
    matrix = [[5]]
    add_to_diagonal(matrix, alpha=2)
    assert matrix == [[5]]


def test_an_alpha_above_zero_shrinks_the_slope():
    assert ridge([[-1, 0, 1]], t=[-50, 0, 50], alpha=2) == pytest.approx([100 / (2 + 2)])


def test_twin_columns_share_their_coefficient_and_are_left_as_they_were():
    columns, t = [[-1, 1], [-1, 1]], [-4, 4]
    assert ridge(columns, t, alpha=4) == pytest.approx([1, 1])
    assert (columns, t) == ([[-1, 1], [-1, 1]], [-4, 4])


def test_an_alpha_of_0_adds_nothing_even_to_a_tiny_column():
    assert ridge([[-1e-4, 0, 1e-4]], [-1, 0, 1], alpha=0) == pytest.approx([10_000])
