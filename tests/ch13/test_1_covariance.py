"""Make the covariance matrix (13.5)."""

import pytest

from mlbook.algorithms.ch13_pca import covariance_matrix


def test_one_column_gives_its_variance():
    assert list(covariance_matrix([[-1, 0, 1]])) == [pytest.approx([1])]


def test_the_sum_of_squares_is_divided_by_one_less_than_the_rows():
    assert list(covariance_matrix([[-3, 3]])) == [pytest.approx([18])]


def test_columns_that_move_opposite_ways_have_a_negative_covariance():
    assert list(covariance_matrix([[-1, 0, 1], [2, 0, -2]])) == [
        pytest.approx([1, -2]),
        pytest.approx([-2, 4]),
    ]


def test_a_variance_may_be_a_fraction():
    assert list(covariance_matrix([[-1, 0, 0, 1]])) == [pytest.approx([2 / 3])]


def test_values_count_from_their_mean_and_are_left_as_they_were():
    columns = [[13, 7]]
    assert list(covariance_matrix(columns)) == [pytest.approx([18])]
    assert columns == [[13, 7]]
