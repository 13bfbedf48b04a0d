"""Chapter 7: the little linear algebra that our models need.

A vector is a list of numbers, and a matrix is a list of its rows.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import mul
from typing import TypeAlias

Vector: TypeAlias = Sequence[float]
Matrix: TypeAlias = list[list[float]]
Times: TypeAlias = Callable[[Sequence[Vector], Vector], list[float]]  # a function like `times`
Gram: TypeAlias = Callable[[Sequence[Vector]], Matrix]  # a function like `gram`

NEGLIGIBLE = 1e-14  # as a share of a number, this is little more than its rounding


def dot(u: Vector, v: Vector) -> float:
    """The dot product: `u[0] * v[0] + u[1] * v[1] + ...`

    >>> dot([1, 2], [3, 4])
    11
    """
    total: float = sum(map(mul, u, v))
    return total


def add_scaled(u: Vector, factor: float, v: Vector) -> list[float]:
    """A new list: `u + factor * v`, entry by entry.

    >>> add_scaled([1, 2], -2, [3, 4])
    [-5, -6]
    """
    return [a + factor * b for a, b in zip(u, v, strict=True)]


def weighted_sum(start: Vector, weights: Iterable[float], vectors: Iterable[Vector]) -> list[float]:
    """`start`, plus each vector times its weight.

    >>> weighted_sum([100, 100], [1, 10], [[1, 2], [3, 4]])
    [131, 142]
    """
    total = list(start)
    for weight, vector in zip(weights, vectors, strict=True):
        total = add_scaled(total, weight, vector)
    return total


def times(matrix: Sequence[Vector], vector: Vector) -> list[float]:
    """A matrix times a vector: the dot product of each row with it.

    >>> times([[1, 2], [3, 4]], [10, 1])
    [12, 34]
    """
    return [dot(row, vector) for row in matrix]


def gram(vectors: Sequence[Vector]) -> Matrix:
    """The Gram matrix, whose entry [i][j] is the dot product of vectors i and j.

    >>> gram([[1, 2], [3, 4]])
    [[5, 11], [11, 25]]
    """
    return [times(vectors, vector) for vector in vectors]


def solve(matrix: Sequence[Vector], right: Vector) -> list[float]:
    """The w for which `times(matrix, w) == right`, by Gaussian elimination.

    The matrix is a Gram matrix, so it is symmetric and its rows need no swapping. If one of its
    vectors is a mix of the earlier ones, its equation says nothing new, and its entry of w is 0.
    Elimination then leaves its diagonal entry at most `len(matrix) * NEGLIGIBLE` of what it was.

    >>> solve([[2, 1], [1, 3]], [4, 7])
    [1.0, 2.0]
    """
    size = len(matrix)
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    pivots = []
    for i, row in enumerate(rows):  # going down, take unknown i out of every later equation
        if row[i] > size * NEGLIGIBLE * matrix[i][i]:
            pivots.append(i)
            for j in range(i + 1, size):  # by symmetry, we need nothing left of the diagonal
                rows[j][j:] = add_scaled(rows[j][j:], -row[j] / row[i], row[j:])
    w = [0.0] * size
    for i in reversed(pivots):  # going up, each equation has one unknown left
        w[i] = (rows[i][-1] - dot(rows[i][i + 1 : -1], w[i + 1 :])) / rows[i][i]
    return w
