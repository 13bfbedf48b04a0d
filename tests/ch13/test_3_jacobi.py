"""Find eigenvalues and eigenvectors by Jacobi's method (13.6)."""

import pytest

from mlbook.algorithms.ch07_linear_algebra import dot
from mlbook.algorithms.ch13_jacobi import jacobi


def found(matrix):
    """The eigenvalues, and then their vectors' entries. A vector may point either way."""
    values, vectors = jacobi(matrix)
    return pytest.approx([*values, *(abs(entry) for vector in vectors for entry in vector)])


def test_a_diagonal_matrix_holds_its_eigenvalues():
    assert found([[5, 0], [0, 1]]) == [5, 1, 1, 0, 0, 1]


def test_the_highest_eigenvalue_comes_first_with_its_vector():
    assert found([[1, 0], [0, 5]]) == [5, 1, 0, 1, 1, 0]


def test_a_negative_eigenvalue_comes_last_however_large():
    assert found([[-5, 0], [0, 1]]) == [1, -5, 0, 1, 1, 0]


def test_two_by_two_takes_one_rotation_of_a_copy():
    matrix = [[2, 1], [1, 2]]
    assert found(matrix) == [3, 1] + [0.5**0.5] * 4
    assert matrix == [[2, 1], [1, 2]]


def test_the_matrix_only_stretches_each_eigenvector():
    matrix = [[4, 2, 1], [2, 5, 3], [1, 3, 6]]
    for value, vector in zip(*jacobi(matrix), strict=True):
        assert dot(vector, vector) == pytest.approx(1)
        assert [dot(row, vector) for row in matrix] == pytest.approx([value * v for v in vector])


def test_equal_eigenvalues_still_get_vectors_at_right_angles():
    _, (first, second) = jacobi([[2, 0], [0, 2]])
    assert dot(first, second) == pytest.approx(0)
