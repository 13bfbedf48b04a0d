"""Chapters 7 and 13: the little linear algebra that our models need.

A vector is a list of numbers, and a matrix is a list of its rows.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, combinations_with_replacement
from math import atan, cos, dist, fsum, hypot, pi, sin, sqrt, tan
from operator import mul
from typing import TypeAlias

Vector: TypeAlias = Sequence[float]
Matrix: TypeAlias = list[list[float]]

NEGLIGIBLE = 1e-14  # as a share of a number, this is little more than its rounding
MOST_SWEEPS = 500  # Jacobi's method needs a few dozen


def dot(u: Vector, v: Vector) -> float:
    """The dot product: u[0] * v[0] + u[1] * v[1] + ...

    >>> dot([1, 2], [3, 4])
    11
    """
    total: float = sum(map(mul, u, v))
    return total


def cosines(vectors: Sequence[Vector]) -> Matrix:
    """The dot product of every pair of vectors, once each is scaled to length 1.

    For two such vectors, u . v = 1 - distance^2 / 2, and `math.dist` is several times quicker than
    multiplying them out. A vector of zeros gives zeros.

    >>> [[round(value, 9) for value in row] for row in cosines([[3, 4], [1, 0]])]
    [[1.0, 0.6], [0.6, 1.0]]
    """
    lengths = [hypot(*vector) for vector in vectors]
    units = {
        i: tuple([v / lengths[i] for v in vectors[i]]) for i in range(len(vectors)) if lengths[i]
    }
    matrix = [[0.0] * len(vectors) for _ in vectors]
    for i, j in combinations_with_replacement(units, 2):
        matrix[i][j] = matrix[j][i] = 1 - dist(units[i], units[j]) ** 2 / 2
    return matrix


def dots_at_lengths(vectors: Sequence[Vector], lengths: Vector) -> Matrix:
    """The dot product of every pair of vectors, once each is scaled to its given length."""
    return [
        [length * other * cosine for other, cosine in zip(lengths, row, strict=True)]
        for length, row in zip(lengths, cosines(vectors), strict=True)
    ]


def add_scaled(u: Vector, factor: float, v: Vector) -> list[float]:
    """u + factor * v, entry by entry.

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


def solve(matrix: Sequence[Vector], right: Vector) -> list[float]:
    """The w for which matrix . w = right, by Gaussian elimination.

    The matrix must hold the dot products of some vectors with each other, as all of ours do. Such
    a matrix needs no swapping of rows. A pivot that shrinks to nothing means that one vector is a
    mix of the earlier ones: it has nothing to add, so its entry of w is 0.

    >>> solve([[2, 1], [1, 3]], [4, 7])
    [1.0, 2.0]
    """
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    pivots = []
    for i, row in enumerate(rows):
        if row[i] > NEGLIGIBLE * matrix[i][i]:
            pivots.append(i)
            for below in rows[i + 1 :]:
                below[i:] = add_scaled(below[i:], -below[i] / row[i], row[i:])
    w = [0.0] * len(rows)
    for i in reversed(pivots):
        w[i] = (rows[i][-1] - dot(rows[i][i + 1 : -1], w[i + 1 :])) / rows[i][i]
    return w


def eigen(matrix: Sequence[Vector]) -> tuple[list[float], Matrix]:
    """A symmetric matrix's eigenvalues, highest first, and its eigenvectors of length 1.

    Jacobi's method turns the axes, two at a time, by the angle that makes the entry between them
    zero. That disturbs the others a little, so it sweeps until all are negligible. The diagonal
    then holds the eigenvalues, and the turned axes are the eigenvectors.

    >>> values, vectors = eigen([[2, 1], [1, 2]])
    >>> [round(v, 6) for v in values], [round(abs(v), 4) for v in vectors[0]]
    ([3.0, 1.0], [0.7071, 0.7071])
    """
    size = len(matrix)
    a = [list(map(float, row)) for row in matrix]
    axes = [[float(i == j) for j in range(size)] for i in range(size)]
    for _ in range(MOST_SWEEPS):
        pairs = [(i, j) for i, j in combinations(range(size), 2) if _matters(a, i, j)]
        if not pairs:
            break
        typical = fsum(abs(a[i][j]) for i, j in pairs) / len(pairs)
        for i, j in pairs:
            if abs(a[i][j]) > 0.99 * typical:  # turning the smaller entries can wait
                _turn(a, axes, i, j)
    order = sorted(range(size), key=lambda i: -a[i][i])
    return [a[i][i] for i in order], [axes[i] for i in order]


def rotate(u: Vector, v: Vector, angle: float) -> tuple[list[float], list[float]]:
    """Two vectors turned by an angle: (cos * u + sin * v, cos * v - sin * u).

    >>> rotate([1, 0], [0, 1], angle=0)
    ([1.0, 0.0], [0.0, 1.0])
    """
    c, s = cos(angle), sin(angle)
    return (
        [c * a + s * b for a, b in zip(u, v, strict=True)],
        [c * b - s * a for a, b in zip(u, v, strict=True)],
    )


def _matters(a: Matrix, i: int, j: int) -> bool:
    return abs(a[i][j]) > NEGLIGIBLE * sqrt(abs(a[i][i])) * sqrt(abs(a[j][j]))


def _turn(a: Matrix, axes: Matrix, i: int, j: int) -> None:
    """Turn axes i and j so that a[i][j] becomes zero, and a stays symmetric."""
    between, gap = a[i][j], a[i][i] - a[j][j]
    angle = atan(2 * between / gap) / 2 if gap else pi / 4
    corner = a[i][i] + tan(angle) * between, a[j][j] - tan(angle) * between
    axes[i], axes[j] = rotate(axes[i], axes[j], angle)
    a[i], a[j] = rotate(a[i], a[j], angle)
    a[i][i], a[j][j] = corner
    a[i][j] = a[j][i] = 0.0
    for row, at_i, at_j in zip(a, a[i][:], a[j][:], strict=True):
        row[i], row[j] = at_i, at_j
