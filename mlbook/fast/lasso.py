"""A head start for the lasso, where columns are so alike that its sweeps would only creep along.

Once it is known which coefficients are not zero (the active set) and what their signs are, the
penalty is a straight slope, and the minimum can be solved for as in least squares. So let in the
columns that would help most, and head for the new minimum. If a coefficient reaches zero on the
way, drop its column and aim again. The sweeps go on from the result, and have the last word.

On 1,460 house sales with 300 columns, most of them dummies, 10,000 sweeps do not settle. From this
start, one does.

>>> [round(w, 6) for w in head_start([[2, 0], [0, 2]], [4.5, 0.25], alpha=1, negligible=1e-9)]
[2.0, 0.0]
"""

from collections.abc import Sequence
from heapq import nlargest
from math import atan2, copysign, hypot, sqrt

from mlbook.algorithms.ch07_linear_algebra import Matrix, Vector, add_scaled, dot, times
from mlbook.algorithms.ch12_lasso import residuals_of
from mlbook.algorithms.ch13_jacobi import rotate
from mlbook.fast.sparse import quick_gram

AT_ONCE = 8  # columns let in together
LEAST_PIVOT = 1e-13  # as a share; it stands in for the 0 of a column that is a mix of others


def head_start(
    columns: Sequence[Vector], t: Vector, alpha: float, negligible: float
) -> list[float]:
    """Coefficients at the lasso's minimum, or so near that no one move is more than negligible.

    Of far more columns than rows, most stay at zero. So it fits those in use and those that would
    help most (the working set), until no other would help.
    """
    lengths, w, tried = [hypot(*column) for column in columns], dict[int, float](), [list[int]()]
    while len(tried[-1]) < len(columns):
        rho = times(columns, residuals_of([columns[j] for j in w], t, list(w.values())))
        gains = {j: (abs(rho[j]) - alpha) / (n or 1) for j, n in enumerate(lengths) if j not in w}
        new = nlargest(len(t), gains, gains.__getitem__)
        if gains[new[0]] <= negligible or (working := sorted([*w, *new])) in tried:
            break
        tried.append(working)
        chosen = [columns[j] for j in working]
        found = _minimum(quick_gram(chosen), times(chosen, t), alpha, negligible)
        w = {j: weight for j, weight in zip(working, found, strict=True) if weight}
    return [w.get(j, 0.0) for j in range(len(columns))]


def _minimum(xtx: Matrix, xty: Vector, alpha: float, negligible: float) -> list[float]:
    active, signs, w = _Equations(xtx), [0.0] * len(xty), [0.0] * len(xty)
    for _ in range(5 * len(w)):  # in case rounding sends it round in a circle
        idle = [j for j, row in enumerate(xtx) if row[j] and not w[j]]
        values = [w[i] for i in active.columns]
        rho = {j: xty[j] - dot([xtx[j][i] for i in active.columns], values) for j in idle}
        gains = {j: (abs(rho[j]) - alpha) / sqrt(xtx[j][j]) for j in idle}
        best = [j for j in nlargest(AT_ONCE, idle, gains.__getitem__) if gains[j] > negligible]
        if not best:
            break
        for j in best:
            signs[j] = copysign(1, rho[j])
            active.add(j, xty[j] - alpha * signs[j])
        _descend(active, signs, w)
    return w


def _descend(active: "_Equations", signs: Vector, w: list[float]) -> None:
    """Move w, in place, to the minimum for the active columns, dropping any that reach zero."""
    while True:
        aims = dict(zip(active.columns, active.solve(), strict=True))
        zero_at = {j: w[j] and w[j] / (w[j] - aims[j]) for j in aims if signs[j] * aims[j] <= 0}
        share = min(zero_at.values(), default=1.0)
        for j, aim in aims.items():
            w[j] += share * (aim - w[j])
            if zero_at.get(j) == share or signs[j] * w[j] < 0:
                w[j] = 0.0
                active.remove(j)
        if not zero_at:
            return


class _Equations:
    """The active columns' normal equations, kept eliminated (as a Cholesky factor) as they change.

    Each row starts at its diagonal entry and ends with its right-hand side.
    """

    def __init__(self, xtx: Matrix) -> None:
        self.xtx = xtx
        self.columns: list[int] = []
        self.rows: Matrix = []

    def add(self, column: int, right: float) -> None:
        products = self.xtx[column]
        new = [*(products[i] for i in self.columns), products[column], right]
        for row in self.rows:
            entry = new[0] / row[0]
            row.insert(-1, entry)
            new = add_scaled(new[1:], -entry, row[1:])
        root = sqrt(max(new[0], LEAST_PIVOT * products[column]))
        self.columns.append(column)
        self.rows.append([root, new[1] / root])

    def remove(self, column: int) -> None:
        place = self.columns.index(column)
        del self.columns[place]
        for i, row in enumerate(self.rows[:place]):
            del row[place - i]
        spare = self.rows.pop(place)
        for i in range(place, len(self.rows)):  # rotate what the dropped row held into the rest
            row, spare = self.rows[i], spare[1:]
            self.rows[i], spare = rotate(row, spare, atan2(spare[0], row[0]))

    def solve(self) -> list[float]:
        w: list[float] = []
        for row in reversed(self.rows):
            w.insert(0, (row[-1] - dot(row[1:-1], w)) / row[0])
        return w
