"""Chapter 7: a weighted sum of columns, which is what every linear model learns.

    value = intercept + coefficient_1 * column_1 + coefficient_2 * column_2 + ...

>>> price = Formula(100, {"rooms": 50, "age": -2})
>>> price.apply(Table.from_columns({"rooms": [3], "age": [10]}))
[230]
"""

from collections.abc import Iterable, Sequence
from math import fsum, isfinite
from typing import Any, NamedTuple

from mlbook.algorithms.ch07_linear_algebra import Vector, weighted_sum
from mlbook.support.cells import Label
from mlbook.support.display import align, counted, show
from mlbook.support.errors import DataError
from mlbook.support.inputs import features
from mlbook.table import Table
from mlbook.words.contributions import describe_contributions

MOST_COLUMNS = 20  # that a description lists
MOST_FORMULAS = 6  # that it sets side by side


def linear_values(
    intercept: float, coefficients: Iterable[float], columns: Sequence[Vector]
) -> list[float]:
    """For each row, the intercept plus each column's value there times its coefficient.

    Each of `columns` lists one value a row. The result is a list, which
    `weighted_sum(start, weights, vectors)` can build: the list `start`, plus each weight * vector.

    >>> linear_values(100, [50, -2], columns=[[3, 1], [10, 0]])
    [230, 150]
    """
    return weighted_sum([intercept] * len(columns[0]), coefficients, columns)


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
        values.append(linear_values(intercept, coefficients.values(), columns))
        if not all(map(isfinite, values[-1])):
            raise DataError("a row's numbers are so large that their weighted sum overflows")
    return values


def explain_value(formula: Formula, means: Vector, x: Table, row: int, what: str) -> str:
    """What each column adds to the formula's value in one row, largest first.

    Values count from the training means, so what nearly all rows share is no reason for this one.
    A model that has no means counts from zero.
    """
    intercept, coefficients = formula
    cells = {name: cell for name, (cell,) in features(x.take([row]), coefficients).items()}
    origins = dict(zip(cells, means or [0.0] * len(cells), strict=True))
    start = intercept + fsum(coefficients[name] * origins[name] for name in cells)
    contributions = {name: coefficients[name] * (cells[name] - origins[name]) for name in cells}
    amount = "how far its value is above its training mean" if means else "its value"
    words = f"Each column adds its coefficient times {amount}."
    return f"{words}\n{describe_contributions(what, start, contributions, cells)}"


class ExplainsScores:
    """Gives `explain` to a fitted classifier that has `classes`, `formulas` and `means`."""

    def explain(self: Any, x: Table, row: int) -> str:
        """What each column adds to the score of the class predicted for one row."""
        (label,) = self.predict(x.take([row]))
        k = self.classes.index(label)
        if len(self.classes) == 2:  # only the second has a formula, and the first's is its opposite
            sign, other = 1 if k else -1, self.classes[1 - k]
            intercept, weights = self.formulas[0]
            formula = Formula(sign * intercept, {name: sign * w for name, w in weights.items()})
            words = f"A score above 0 means {show(label)}, and one below 0 means {show(other)}."
        else:
            formula, words = self.formulas[k], f"The class {show(label)} has the highest score."
        return f"{words}\n{explain_value(formula, self.means, x, row, 'score')}"


def tabulate(formulas: Sequence[Formula], titles: Sequence[Label]) -> str:
    """The formulas side by side, one line a column. Of many columns, it lists the heaviest."""
    shown, names, notes = formulas[:MOST_FORMULAS], list(formulas[0].coefficients), []
    if len(names) > MOST_COLUMNS:
        names.sort(key=lambda name: -max(abs(f.coefficients[name]) for f in shown))
        rest = counted(len(names) - MOST_COLUMNS, "more column")
        notes.append(f"Not shown: {rest}, with coefficients no larger than these.")
    if len(formulas) > len(shown):
        notes.append(f"Not shown: the weights of all but {len(shown)} of {len(formulas)} classes.")
    rows = [[name, *(f.coefficients[name] for f in shown)] for name in names[:MOST_COLUMNS]]
    rows.append(["(intercept)", *(f.intercept for f in shown)])
    return "\n".join([align(["column", *titles[: len(shown)]], rows), *notes])
