"""The lasso on far more columns than rows, a few columns at a time.

A coefficient stays at zero unless its column's dot product with the residuals exceeds alpha. So
fit only the columns that are in use and those that exceed it most (the working set), and repeat
until no other does. That spares the dot product of every pair: 100 rows of 5,000 columns take half
a second at alpha 1, where their X'X alone would take ten seconds.
"""

from collections.abc import Callable, Sequence
from heapq import nlargest
from math import hypot

from mlbook.algorithms.ch07_linear_algebra import Vector, dot, weighted_sum


def on_working_set(
    descend: Callable[[Sequence[Vector], Vector, float, int, float], tuple[list[float], bool]],
    columns: Sequence[Vector],
    t: Vector,
    alpha: float,
    max_iter: int,
    negligible: float,
) -> tuple[list[float], bool]:
    """What `descend`, which is `lasso.coordinate_descent`, gives for all the columns."""
    lengths = [hypot(*column) for column in columns]
    w: dict[int, float] = {}
    tried = []
    while True:
        residuals = weighted_sum(t, [-weight for weight in w.values()], [columns[j] for j in w])
        gains = {
            j: (abs(dot(column, residuals)) - alpha) / lengths[j]
            for j, column in enumerate(columns)
            if lengths[j] and j not in w
        }
        new = [j for j in nlargest(len(t), gains, gains.__getitem__) if gains[j] > negligible]
        working, settled = sorted([*w, *new]), True
        if not new or working in tried:  # only rounding can bring a set round again
            break
        tried.append(working)
        weights, settled = descend([columns[j] for j in working], t, alpha, max_iter, negligible)
        w = {j: weight for j, weight in zip(working, weights, strict=True) if weight}
        if not settled:
            break
    return [w.get(j, 0.0) for j in range(len(columns))], settled
