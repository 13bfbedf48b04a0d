"""Chapter 20: the support vector machine, which parts two classes by the widest margin.

Give the rows of one class the sign -1, and those of the other +1. A row's decision value is

    f(row) = intercept + sum(weights[i] * kernel(rows[i], row) for i in support)

where the kernel says how alike two rows are. With the linear kernel that is dot(w, row) +
intercept, where w is the sum of each weights[i] * rows[i]. The margin is the band where f lies
between -1 and +1, and it is 2 / hypot(*w) wide. We want it wide, with few rows inside it or across
it. C is the price of such rows, and fitting minimises

    dot(w, w) / 2 + C * the sum of the rows' hinge losses

There the weights add up to 0, and each lies between 0 and C * its row's sign. Rows beyond the
margin have no weight. The others are the support vectors, and the machine keeps only those.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import dist, exp
from typing import NamedTuple, TypeAlias

from .ch07_linear_algebra import Vector, dot

Kernel: TypeAlias = Callable[[Vector, Vector], float]
Bounds: TypeAlias = tuple[float, float]  # the least and the most that a row's weight may be

LEAST_CURVATURE = 1e-12  # stands in for the 0 of two equal rows


class Solution(NamedTuple):
    """A weight for each row, and the intercept. The gap falls to 0 as they near the minimum."""

    weights: Vector
    intercept: float
    gap: float


def linear_kernel(u: Vector, v: Vector) -> float:
    """The dot product, which gives a straight boundary.

    >>> linear_kernel((1, 2), (3, 4))
    11
    """
    return dot(u, v)


def rbf_kernel(u: Vector, v: Vector, gamma: float) -> float:
    """exp(-gamma * distance**2): 1 for equal rows, fading to 0 as they part.

    This radial basis function puts a bump on each support vector, so the boundary can curve.

    >>> rbf_kernel((0, 0), (0, 0), gamma=1), rbf_kernel((0, 0), (3, 4), gamma=2) == exp(-50)
    (1.0, True)
    """
    return exp(-gamma * dist(u, v) ** 2)


def decision_value(weights: Vector, likeness: Vector, intercept: float) -> float:
    """f(row), given each support vector's weight and its likeness to the row, which is the kernel.

    >>> decision_value([-0.5, 0.5], likeness=[9, 27], intercept=-2)
    7.0
    """
    return intercept + dot(weights, likeness)


def hinge_loss(sign: float, value: float) -> float:
    """How far sign * value falls short of 1. A row beyond the margin costs nothing.

    >>> hinge_loss(+1, 3.0), hinge_loss(+1, 0.25), hinge_loss(-1, 0.25)
    (0.0, 0.75, 1.25)
    """
    return max(0.0, 1 - sign * value)


def worst_pair(residuals: Vector, weights: Vector, bounds: Sequence[Bounds]) -> tuple[int, int]:
    """The positions (up, down) of the row that most needs more weight, and of the one to give it.

    Of the rows whose weight may rise, `up` has the highest residual. Of those whose weight may
    fall, `down` has the lowest. A tie goes to the earlier row.

    >>> worst_pair([-1, 5, 2], weights=[-1, 1, 0], bounds=[(-2, 0), (0, 1), (0, 1)])
    (2, 0)
    """
    may_rise = [i for i, (_, high) in enumerate(bounds) if weights[i] < high]
    may_fall = [i for i, (low, _) in enumerate(bounds) if weights[i] > low]
    return max(may_rise, key=residuals.__getitem__), min(may_fall, key=residuals.__getitem__)


def step_size(gap: float, curvature: float, room: float) -> float:
    """How much weight to move: enough to close the gap between two residuals, if there is room.

    Each unit moved closes it by the curvature, which counts as at least `LEAST_CURVATURE`.

    >>> step_size(gap=2, curvature=4, room=1), step_size(2, 4, room=0.1), step_size(2, 0, room=1)
    (0.5, 0.1, 1)
    """
    return min(gap / max(curvature, LEAST_CURVATURE), room)


def kernel_rows(kernel: Kernel, rows: Sequence[Vector]) -> Callable[[int], Vector]:
    """The function K for which K(i)[j] is the kernel of rows i and j. It remembers its answers."""
    return cache(lambda i: array("d", [kernel(row, rows[i]) for row in rows]))


def smo(
    K: Callable[[int], Vector], signs: Sequence[int], C: float, tol: float
) -> Iterator[Solution]:
    """Sequential minimal optimisation: ever better solutions, until the gap is at most `tol`.

    A row's residual is its sign less its decision value, leaving the intercept aside. From weights
    of 0, each step moves weight between the `worst_pair`, whose curvature is K(up)[up] +
    K(down)[down] - 2 * K(up)[down]. The gap parts their residuals, and the intercept is halfway.

    >>> for solution in smo(kernel_rows(linear_kernel, [(1,), (3,)]), [-1, +1], C=1, tol=0.001):
    ...     print(solution)
    Solution(weights=[0.0, 0.0], intercept=0.0, gap=2.0)
    Solution(weights=[-0.5, 0.5], intercept=-2.0, gap=0.0)
    """
    bounds = [(0.0, C) if sign > 0 else (-C, 0.0) for sign in signs]
    weights, residuals = [0.0] * len(signs), [float(sign) for sign in signs]
    while True:
        up, down = worst_pair(residuals, weights, bounds)
        gap = residuals[up] - residuals[down]
        yield Solution(weights.copy(), (residuals[up] + residuals[down]) / 2, gap)
        if gap <= tol:
            return
        room = min(bounds[up][1] - weights[up], weights[down] - bounds[down][0])
        step = step_size(gap, K(up)[up] + K(down)[down] - 2 * K(up)[down], room)
        weights[up] += step
        weights[down] -= step
        residuals = [r - step * (a - b) for r, a, b in zip(residuals, K(up), K(down))]
