"""Chapter 12: the lasso, whose penalty sets some coefficients to exactly zero.

For centred columns and labels, it finds the coefficients w with the least

    sum(residual ** 2) / 2 + alpha * sum(abs(w))

The corner of abs at zero rules out a closed formula. But with the others held still, the best value
of one coefficient has one. Coordinate descent sets each so in turn, until none moves.

>>> [lasso([[-1, 1]], t=[-1, 1], alpha=alpha, start=[0])[0] for alpha in (1, 3)]
[[0.5], [0.0]]
"""

from collections.abc import Sequence
from math import hypot

from .ch07_linear_algebra import Vector, add_scaled, dot, weighted_sum


def soft_threshold(value: float, amount: float) -> float:
    """The value moved toward zero by `amount`, stopping at zero.

    >>> soft_threshold(5, 2), soft_threshold(-5, 2), soft_threshold(1, 2)
    (3, -3, 0.0)
    """
    if value > amount:
        return value - amount
    if value < -amount:
        return value + amount
    return 0.0


def residuals_of(columns: Sequence[Vector], t: Vector, w: Vector) -> list[float]:
    """Each label less its prediction."""
    return weighted_sum(t, [-weight for weight in w], columns)


def sweep(columns: Sequence[Vector], t: Vector, alpha: float, w: Vector) -> list[float]:
    """A copy of w, with each entry in turn set to its best value, given the latest of the others.

    That is `soft_threshold(dot(column, left), alpha) / dot(column, column)`, where `left` is the
    residuals that all the other columns leave. A column of zeros gets 0.

    >>> sweep([[1, 1, 0], [0, 1, 1]], t=[4, 5, 4], alpha=1, w=[0, 0])
    [4.0, 2.0]
    """
    residuals, best = residuals_of(columns, t, w), []
    for column, old in zip(columns, w, strict=True):
        left = add_scaled(residuals, old, column)
        new = soft_threshold(dot(column, left), alpha) / (dot(column, column) or 1)
        residuals = add_scaled(left, -new, column)
        best.append(new)
    return best


def lasso(
    columns: Sequence[Vector],
    t: Vector,
    alpha: float,
    start: Vector,
    max_sweeps: int = 10_000,
    tol: float = 1e-10,
) -> tuple[list[float], bool]:
    """The coefficients that sweeps reach from `start`, usually zeros, and whether they settled.

    They have settled when no move shifts the predictions by more than `tol` of the labels' length.
    """
    w, negligible = list(start), tol * hypot(*t)
    for _ in range(max_sweeps):
        before, w = w, sweep(columns, t, alpha, w)
        moves = zip(before, w, columns, strict=True)
        if all(abs(new - old) * hypot(*column) <= negligible for old, new, column in moves):
            return w, True
    return w, False
