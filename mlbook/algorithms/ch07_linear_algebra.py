"""Chapter 7: the little linear algebra that our models need.

A vector is a list of numbers, and a matrix is a list of its rows.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import mul
from typing import TypeAlias

Vector: TypeAlias = Sequence[float]
Matrix: TypeAlias = list[list[float]]

NEGLIGIBLE = 1e-14  # as a share of a number, this is little more than its rounding


def dot(u: Vector, v: Vector) -> float:
    """The dot product: u[0] * v[0] + u[1] * v[1] + ...

    >>> dot([1, 2], [3, 4])
    11
    """
    total: float = sum(map(mul, u, v))
    return total


def add_scaled(u: Vector, factor: float, v: Vector) -> list[float]:
    """A new list: u + factor * v, entry by entry.

    >>> add_scaled([1, 2], -2, [3, 4])
    [-5, -6]
    """
    return [a + factor * b for a, b in zip(u, v, strict=True)]


def solve(matrix: Sequence[Vector], right: Vector) -> list[float]:
    """The list w for which dot(matrix[i], w) = right[i] in every row i, by Gaussian elimination.

    Going down, take a multiple of each row i off every row j below it, so that unknown i drops out
    of row j. The multiple is row j's entry i over row i's own, which is called the pivot. The last
    row then has one unknown. Going back up, each row gives one more. Neither argument changes.

    The matrix must hold the dot products of some vectors with each other, as X'X does, so its rows
    need no swapping. If one vector is a mix of the earlier ones, its pivot shrinks to at most
    len(matrix) * NEGLIGIBLE of what it was at first. Skip that row, and make its entry of w 0.

    >>> solve([[2, 1], [1, 3]], [4, 7])
    [1.0, 2.0]
    """
    size = len(matrix)
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    pivots = []
    for i, row in enumerate(rows):
        if row[i] > size * NEGLIGIBLE * matrix[i][i]:
            pivots.append(i)
            # What is left of the matrix stays symmetric, so row[j] is also row j's entry i, and
            # nothing left of the diagonal need be worked out.
            for j in range(i + 1, size):
                rows[j][j:] = add_scaled(rows[j][j:], -row[j] / row[i], row[j:])
    w = [0.0] * size
    for i in reversed(pivots):
        w[i] = (rows[i][-1] - dot(rows[i][i + 1 : -1], w[i + 1 :])) / rows[i][i]
    return w


def weighted_sum(start: Vector, weights: Iterable[float], vectors: Iterable[Vector]) -> list[float]:
    """`start`, plus each vector times its weight.

    >>> weighted_sum([100, 100], [1, 10], [[1, 2], [3, 4]])
    [131, 142]
    """
    total = list(start)
    for weight, vector in zip(weights, vectors, strict=True):
        total = add_scaled(total, weight, vector)
    return total


def every_pair(product: Callable[[Vector, Vector], float], vectors: Sequence[Vector]) -> Matrix:
    """[[product(u, v) for v in vectors] for u in vectors], working each pair out only once.

    >>> every_pair(dot, [[1, 2], [3, 4]])
    [[5, 11], [11, 25]]
    """
    matrix: Matrix = []
    for i, u in enumerate(vectors):
        matrix.append([above[i] for above in matrix] + [product(u, v) for v in vectors[i:]])
    return matrix
