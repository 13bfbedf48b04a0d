"""Chapter 20: the support vector machine, which parts two classes by the widest margin.

Give the rows of one class the sign -1, and those of the other +1. A row's decision value is

    f(row) = intercept + the sum over training rows i of weight[i] * kernel(rows[i], row)

where the kernel says how alike two rows are. With the linear kernel this is w . row + intercept,
for w = the sum of weight[i] * rows[i]. The margin is the band where f lies between -1 and +1, and
it is 2 / |w| wide, where |w| is the length of w. We want it wide, with few rows inside it or across
it. C is the price of such rows, and fitting minimises

    |w|^2 / 2  +  C * the sum over rows of the hinge loss, max(0, 1 - sign * f(row))

At that minimum the weights add up to 0, and each lies between 0 and C * its row's sign. Rows beyond
the margin have weight 0. The others are the support vectors, and the model keeps only those.

Sequential minimal optimisation (SMO) finds the weights. A row's residual is its sign less its
decision value, leaving the intercept aside. Moving weight from one row to another with a higher
residual improves the fit, so SMO does that until no such move is left.

This file is the whole method, on plain lists. svc.py wraps it as a model that takes a Table.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import dist, exp
from typing import TypeAlias

from mlbook.algorithms.ch07_linear_algebra import dot
from mlbook.support.inputs import Point

Bounds: TypeAlias = tuple[float, float]  # the least and the most that a row's weight may be

LEAST_CURVATURE = 1e-12


def linear_kernel(u: Point, v: Point) -> float:
    """The dot product, which gives a straight boundary.

    >>> linear_kernel((1, 2), (3, 4))
    11
    """
    return dot(u, v)


def rbf_kernel(u: Point, v: Point, gamma: float) -> float:
    """e^(-gamma * distance^2): 1 for equal rows, fading to 0 as their `dist` grows.

    This "radial basis function" puts a bump on each support vector, so the boundary can curve.

    >>> rbf_kernel((0, 0), (0, 0), gamma=1), rbf_kernel((0, 0), (3, 4), gamma=2) == exp(-50)
    (1.0, True)
    """
    return exp(-gamma * dist(u, v) ** 2)


def hinge_loss(sign: float, value: float) -> float:
    """How far sign * value falls short of 1, or 0 if it does not: the row is beyond the margin.

    >>> hinge_loss(+1, 3.0), hinge_loss(+1, 0.25), hinge_loss(-1, 0.25)
    (0.0, 0.75, 1.25)
    """
    return max(0.0, 1 - sign * value)


def decision_value(weights: Sequence[float], likeness: Sequence[float], intercept: float) -> float:
    """The intercept, plus each support vector's weight times its kernel value in `likeness`.

    >>> decision_value([-0.5, 0.5], likeness=[9, 27], intercept=-2)
    7.0
    """
    return intercept + dot(weights, likeness)


def worst_pair(
    residuals: Sequence[float], weights: Sequence[float], bounds: Sequence[Bounds]
) -> tuple[int, int]:
    """The positions (up, down) of the row that most needs more weight, and of the one to give it.

    `bounds[i]` is (low, high). Of the rows whose weight is below its high, `up` has the highest
    residual. Of those whose weight is above its low, `down` has the lowest. Ties go to the earlier.

    >>> worst_pair([-1, 5, 2], weights=[-1, 1, 0], bounds=[(-2, 0), (0, 1), (0, 1)])
    (2, 0)
    """
    may_rise = [i for i, (_, high) in enumerate(bounds) if weights[i] < high]
    may_fall = [i for i, (low, _) in enumerate(bounds) if weights[i] > low]
    return max(may_rise, key=residuals.__getitem__), min(may_fall, key=residuals.__getitem__)


def step_size(gap: float, curvature: float, room: float) -> float:
    """How much weight to move: enough to close the gap between two residuals, if there is room.

    Each unit moved closes the gap by `curvature`, and at most `room` may move. Equal rows have a
    curvature of 0, so count any curvature as at least `LEAST_CURVATURE`.

    >>> step_size(gap=2, curvature=4, room=1), step_size(2, 4, room=0.1), step_size(2, 0, room=1)
    (0.5, 0.1, 1)
    """
    return min(gap / max(curvature, LEAST_CURVATURE), room)


def smo(
    kernel_row: Callable[[int], Sequence[float]],
    signs: Sequence[int],
    C: float,
    tol: float,
    max_iter: int,
) -> tuple[list[float], float, bool]:
    """Each row's weight, the intercept, and whether they settled within `max_iter` steps.

    `kernel_row(i)[j]` is K(i, j), the kernel of rows i and j. A weight's bounds are (0, C) for the
    sign +1 and (-C, 0) for -1. The weights start at 0, so the residuals start as the signs. Repeat:

    1. Take the `worst_pair`. If up's residual is at most `tol` above down's, all has settled.
    2. Move `step_size` of weight from down to up. The curvature is K(up, up) + K(down, down) -
       2 * K(up, down), and the room is the most that keeps both weights within their bounds.
    3. Each row j's residual falls by the step times K(up, j) - K(down, j).

    The intercept is halfway between the residuals of the last `worst_pair`.

    >>> smo([[1, 3], [3, 9]].__getitem__, signs=[-1, +1], C=1, tol=0.001, max_iter=10)
    ([-0.5, 0.5], -2.0, True)
    """
    bounds = [(0.0, C) if sign > 0 else (-C, 0.0) for sign in signs]
    weights, residuals = [0.0] * len(signs), [float(sign) for sign in signs]
    up, down = worst_pair(residuals, weights, bounds)
    for _ in range(max_iter):
        if (gap := residuals[up] - residuals[down]) <= tol:
            break
        k_up, k_down = kernel_row(up), kernel_row(down)
        room = min(bounds[up][1] - weights[up], weights[down] - bounds[down][0])
        step = step_size(gap, k_up[up] + k_down[down] - 2 * k_up[down], room)
        weights[up] += step
        weights[down] -= step
        residuals = [r - step * (a - b) for r, a, b in zip(residuals, k_up, k_down, strict=True)]
        up, down = worst_pair(residuals, weights, bounds)
    return weights, (residuals[up] + residuals[down]) / 2, residuals[up] - residuals[down] <= tol


def count_votes(values: Iterable[float], n_classes: int) -> list[int]:
    """One against one: how many of its contests each class wins.

    There is a decision value for every two classes, in the order (0, 1), (0, 2), ... (1, 2), ...
    of itertools' `combinations`. Above 0 the second class wins, and otherwise the first.

    >>> count_votes([0.5, -2.0, -0.1], n_classes=3)
    [1, 2, 0]
    """
    votes = [0] * n_classes
    for (first, second), value in zip(combinations(range(n_classes), 2), values, strict=True):
        votes[second if value > 0 else first] += 1
    return votes
