"""Chapter 13's `jacobi` by the QR algorithm: the same but for rounding and the vectors' signs.

Householder reflections first clear all but the diagonal and its neighbours, so that each later
rotation changes a few entries and not whole rows. Only the eigenvectors that are wanted are worked
out. For 260 columns, that takes a second where Jacobi's method takes forty.
"""

from collections.abc import Callable, Sequence
from math import copysign, hypot
from typing import TypeAlias

from mlbook.algorithms.ch07_linear_algebra import Matrix, Vector, add_scaled, dot

Rotation: TypeAlias = tuple[int, float, float]  # of axes k and k + 1: k, the cosine and the sine


def qr_eigen(
    matrix: Sequence[Vector], how_many: Callable[[list[float]], int] = len
) -> tuple[list[float], Matrix]:
    diagonal, beside, mirrors = _tridiagonalise(matrix)
    rotations = _diagonalise(diagonal, beside)
    order = sorted(range(len(matrix)), key=lambda i: -diagonal[i])
    values = [diagonal[i] for i in order]
    return values, [_axis(i, rotations, mirrors) for i in order[: how_many(values)]]


def _tridiagonalise(a: Sequence[Vector]) -> tuple[list[float], list[float], Matrix]:
    """The diagonal and the entries beside it once all else is cleared, and the mirrors used."""
    diagonal, beside, mirrors = [], [], []
    while len(a) > 1:
        corner, *edge = a[0]
        diagonal.append(corner)
        beside.append(-copysign(hypot(*edge), edge[0]))
        edge[0] -= beside[-1]
        length = hypot(*edge) or 1.0
        v = [entry / length for entry in edge]  # reflecting along v leaves one entry of the edge
        mirrors.append(v)
        a = [row[1:] for row in a[1:]]
        p = [2 * dot(row, v) for row in a]
        q = add_scaled(p, -dot(p, v), v)
        a = [
            [entry - vi * qj - qi * vj for entry, vj, qj in zip(row, v, q, strict=True)]
            for row, vi, qi in zip(a, v, q, strict=True)
        ]
    return [*diagonal, a[0][0]], beside, mirrors


def _diagonalise(d: list[float], e: list[float]) -> list[Rotation]:
    """Rotate the entries e, beside the diagonal d, down to nothing. Both lists change in place."""
    floor = 1e-30 * max(map(abs, d + e))
    rotations, last = [], len(e)
    while last > 0:
        first = last
        while first and abs(e[first - 1]) > 2e-16 * (abs(d[first - 1]) + abs(d[first])) + floor:
            first -= 1
        if first == last:
            last -= 1
            continue
        half, link = (d[last - 1] - d[last]) / 2, e[last - 1]
        shift = d[last] - link * (link / (half + copysign(hypot(half, link), half)))  # Wilkinson's
        x, bulge = d[first] - shift, e[first]
        for k in range(first, last):
            r = hypot(x, bulge)
            c, s = (x / r, bulge / r) if r else (1.0, 0.0)
            rotations.append((k, c, s))
            if k > first:
                e[k - 1] = r
            top, bottom, link = d[k], d[k + 1], e[k]
            d[k] = c * c * top + 2 * c * s * link + s * s * bottom
            d[k + 1] = s * s * top - 2 * c * s * link + c * c * bottom
            e[k] = c * s * (bottom - top) + (c * c - s * s) * link
            if k + 1 < last:
                x, bulge, e[k + 1] = e[k], s * e[k + 1], c * e[k + 1]
    return rotations


def _axis(i: int, rotations: Sequence[Rotation], mirrors: Matrix) -> list[float]:
    """The ith of the final axes, with every rotation and reflection undone."""
    axis = [float(i == j) for j in range(len(mirrors) + 1)]
    for k, c, s in reversed(rotations):
        a, b = axis[k], axis[k + 1]
        axis[k], axis[k + 1] = c * a - s * b, s * a + c * b
    for v in reversed(mirrors):
        tail = axis[-len(v) :]
        axis[-len(v) :] = add_scaled(tail, -2 * dot(tail, v), v)
    return axis
