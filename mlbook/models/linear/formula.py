"""Chapter 7: a weighted sum of columns, which is what every linear model learns.

    value = intercept + coefficient_1 * column_1 + coefficient_2 * column_2 + ...

>>> price = Formula(100, {"rooms": 50, "age": -2})
>>> price.apply(Table.from_columns({"rooms": [3], "age": [10]}))
[230]
"""

from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple

from mlbook.algorithms.ch07_regression import predict
from mlbook.support.errors import DataError
from mlbook.support.inputs import features
from mlbook.table import Table


class Formula(NamedTuple):
    """An intercept, and a coefficient for each column."""

    intercept: float
    coefficients: dict[str, float]

    def apply(self, x: Table) -> list[float]:
        return apply_all([self], x)[0]


def apply_all(formulas: Sequence[Formula], x: Table) -> list[list[float]]:
    """For each of several formulas over the same columns, its value in every row."""
    columns = list(features(x, formulas[0].coefficients).values())
    values = []
    for intercept, coefficients in formulas:
        values.append(predict(intercept, list(coefficients.values()), columns))
        if not all(map(isfinite, values[-1])):
            raise DataError("a row's numbers are so large that their weighted sum overflows")
    return values
