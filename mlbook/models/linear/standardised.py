"""Chapters 10 and 16: the columns as logistic regression's optimisers see them.

A step that suits a column of large numbers hardly moves the weight of a column of small ones. So
each column becomes (value - origin) / unit, and the weights that are found for those are turned
back into weights for the columns as they were given.

>>> scaled = Standardised(Table.from_columns({"a": [10, 30]}), strength=0)
>>> scaled.columns
[[1.0, 1.0], [-1.0, 1.0]]
>>> scaled.formula([0, 5])
Formula(intercept=-10.0, coefficients={'a': 0.5})
"""

from math import hypot, inf, sqrt

from mlbook.algorithms.ch07_linear_algebra import Vector, dot
from mlbook.models.linear.formula import Formula
from mlbook.stats import deviation, is_constant, median
from mlbook.support.inputs import features
from mlbook.table import Table


class Standardised:
    """A column of ones, whose weight is the intercept, and then each column of the table.

    `strength` is that of the penalty. Without `standardize`, the columns stay as they are.
    """

    def __init__(self, x: Table, strength: float, standardize: bool = True) -> None:
        self.names = x.names
        self.columns = [[1.0] * len(x)]
        self.origins: list[float] = []
        self.units: list[float] = []
        for cells in features(x, x.names).values():
            origin, unit = origin_and_unit(cells, strength) if standardize else (0.0, 1.0)
            self.columns.append([(cell - origin) / unit for cell in cells])
            self.origins.append(origin)
            self.units.append(unit)

    def formula(self, weights: Vector) -> Formula:
        """The formula that gives the table's rows the scores that these weights give ours."""
        intercept, *scaled = weights
        w = [weight / unit for weight, unit in zip(scaled, self.units, strict=True)]
        return Formula(intercept - dot(w, self.origins), dict(zip(self.names, w, strict=True)))


def origin_and_unit(cells: Vector, strength: float) -> tuple[float, float]:
    """How to standardise a column. Unlike the mean, the median is not dragged off by an outlier.

    A column of tiny numbers needs a huge weight, whose penalty would be too steep to descend, so
    the unit is never less than 2 * sqrt(strength). An endless unit turns a column into zeros.
    """
    if is_constant(cells):
        return cells[0], inf
    return median(cells), hypot(deviation(cells), 2 * sqrt(strength))
