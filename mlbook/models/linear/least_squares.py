"""Chapters 7 and 12: the equations behind a line of best fit.

We want the coefficients w that minimise sum((t - prediction)^2) + alpha * sum(w^2). Once every
column and the labels are centred on their means, the intercept drops out, and the minimum is where

    (X'X + alpha * I) w = X't

X'X is the matrix of each column's dot product with each other, and X't lists each one's with the
labels. I has ones on its diagonal and zeros elsewhere. In chapter 7, alpha is 0. The whole method
is then one line, which `tests/ch07/test_regression.py` holds this class to:

    w = solve([[dot(a, b) for b in columns] for a in columns], [dot(a, t) for a in columns])

The rest guards against rounding. A year and its square differ in size two thousand times over,
which would swamp the small difference between their shapes. So each column is first divided by a
unit that brings it to size 1.
"""

from collections.abc import Sequence
from math import hypot, sqrt

from mlbook.linalg import add_scaled, dot, dots_at_lengths, solve, weighted_sum
from mlbook.models.linear.formula import Formula
from mlbook.stats import centred, mean
from mlbook.support.cells import Label
from mlbook.support.inputs import features, labels_for
from mlbook.table import Table


class NormalEquations:
    """matrix . v = right, where v[j] is coefficient j times `units[j]`."""

    def __init__(self, x: Table, t: Sequence[Label] | None, alpha: float = 0.0) -> None:
        labels = labels_for(x, t, "number")
        raw = features(x, x.names).values()
        self.names, self.means, self.t_mean = x.names, list(map(mean, raw)), mean(labels)
        self.columns, self.t = list(map(centred, raw)), centred(labels)
        lengths = [hypot(*column) for column in self.columns]
        self.units = [hypot(length, sqrt(alpha)) or 1.0 for length in lengths]
        sizes = [length / unit for length, unit in zip(lengths, self.units, strict=True)]
        self.penalties = [alpha / unit / unit for unit in self.units]
        self.matrix = dots_at_lengths(self.columns, sizes)
        for j, penalty in enumerate(self.penalties):
            self.matrix[j][j] += penalty
        self.right = self._products_with(self.t)

    def solve(self) -> list[float]:
        """Solve, then fit what that leaves unexplained, which mends the first answer's rounding."""
        v = solve(self.matrix, self.right)
        minus_w = [-value / unit for value, unit in zip(v, self.units, strict=True)]
        residuals = weighted_sum(self.t, minus_w, self.columns)
        parts = zip(self._products_with(residuals), self.penalties, v, strict=True)
        unexplained = [product - penalty * value for product, penalty, value in parts]
        return add_scaled(v, 1, solve(self.matrix, unexplained))

    def formula(self, v: Sequence[float]) -> Formula:
        """A solution in the columns' own units."""
        w = [value / unit for value, unit in zip(v, self.units, strict=True)]
        return Formula(
            intercept_for(w, self.means, self.t_mean), dict(zip(self.names, w, strict=True))
        )

    def _products_with(self, vector: Sequence[float]) -> list[float]:
        return [
            dot(column, vector) / unit
            for column, unit in zip(self.columns, self.units, strict=True)
        ]


def intercept_for(coefficients: Sequence[float], means: Sequence[float], t_mean: float) -> float:
    """t_mean - coefficients . means, so that the line passes through the point of all the means.

    >>> intercept_for([2], means=[3], t_mean=10)
    4
    """
    return t_mean - dot(coefficients, means)
