"""Chapter 13: the eigenvalues and eigenvectors of a symmetric matrix, by Jacobi's method.

An eigenvector is a direction that the matrix only stretches, and its eigenvalue says by how much.
In a diagonal matrix they are plain to see: the axes, and the entries on the diagonal. So Jacobi's
method rotates the axes, two at a time, by the angle that makes the entry between them zero. That
disturbs the other entries a little, so it sweeps over all the pairs until none is left.

>>> values, vectors = jacobi([[2, 1], [1, 2]])
>>> [round(value, 6) for value in values], [round(entry, 4) for entry in vectors[0]]
([3.0, 1.0], [0.7071, 0.7071])
"""

from collections.abc import Sequence
from itertools import combinations
from math import atan, cos, pi, sin, sqrt

from .ch07_linear_algebra import NEGLIGIBLE, Matrix, Vector

MOST_SWEEPS = 100  # about ten are needed


def rotate(u: Vector, v: Vector, angle: float) -> tuple[list[float], list[float]]:
    """Two vectors turned: `c * u + s * v` and `c * v - s * u`, for the angle's cosine and sine.

    >>> rotate([1, 0], [0, 1], angle=0)
    ([1.0, 0.0], [0.0, 1.0])
    """
    c, s = cos(angle), sin(angle)
    return (
        [c * a + s * b for a, b in zip(u, v, strict=True)],
        [c * b - s * a for a, b in zip(u, v, strict=True)],
    )


def jacobi_angle(first: float, second: float, between: float) -> float:
    """The angle that clears `between` in the matrix [[first, between], [between, second]].

    It is `atan(2 * between / (first - second)) / 2`, or `pi / 4` if first and second are equal.

    >>> jacobi_angle(3, 1, between=1) == pi / 8
    True
    """
    return atan(2 * between / (first - second)) / 2 if first != second else pi / 4


def is_cleared(a: Matrix, i: int, j: int) -> bool:
    """Whether a[i][j] is negligible beside the diagonal entries of its row and its column."""
    return abs(a[i][j]) <= NEGLIGIBLE * sqrt(abs(a[i][i])) * sqrt(abs(a[j][j]))


def clear(a: Matrix, i: int, j: int) -> float:
    """Rotate rows and columns i and j of a, in place, so that a[i][j] is 0. Return the angle."""
    angle = jacobi_angle(a[i][i], a[j][j], a[i][j])
    a[i], a[j] = rotate(a[i], a[j], angle)
    # The columns turn as the rows did. Only where the two cross is anything turned twice.
    (a[i][i], _), (_, a[j][j]) = rotate([a[i][i], a[j][i]], [a[i][j], a[j][j]], angle)
    a[i][j] = a[j][i] = 0.0
    for row, at_i, at_j in zip(a, a[i], a[j], strict=True):
        row[i], row[j] = at_i, at_j
    return angle


def jacobi(matrix: Sequence[Vector]) -> tuple[list[float], Matrix]:
    """The eigenvalues, highest first, and an eigenvector of length 1 for each, in that order.

    The eigenvectors start as the axes, and each pair is rotated by the angle that `clear` gives.
    """
    size = len(matrix)
    a = [list(row) for row in matrix]
    axes = [[float(i == j) for j in range(size)] for i in range(size)]
    for _ in range(MOST_SWEEPS):
        pairs = [(i, j) for i, j in combinations(range(size), 2) if not is_cleared(a, i, j)]
        if not pairs:
            break
        for i, j in pairs:
            angle = clear(a, i, j)
            axes[i], axes[j] = rotate(axes[i], axes[j], angle)
    order = sorted(range(size), key=lambda i: -a[i][i])
    return [a[i][i] for i in order], [axes[i] for i in order]
