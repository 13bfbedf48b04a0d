"""Chapters 2 and 8: filling blanks, as steps.

A step holds settings. Its `fit` learns from the training rows alone and returns a second, fitted
object, whose `transform` gives a new table. So nothing can transform before it is fitted, and no
fit can overwrite an earlier one.

>>> x = Table.from_columns({"Pclass": [1, 1, 3, 3], "Age": [50, None, 20, None]})
>>> GroupMedian("Age", by=["Pclass"]).fit(x).transform(x).column("Age")
[50, 50, 20, 20]
"""

from collections.abc import Sequence

from mlbook.algorithms.ch01_rules import most_frequent
from mlbook.algorithms.ch02_preprocessing import fill_blanks, mean_of_known
from mlbook.algorithms.ch08_preparing import fill_by_group, group_medians, median
from mlbook.base import Fitted, Unfitted
from mlbook.support.cells import Cell, Kind, Labels, kind_of
from mlbook.support.inputs import ColumnNames, chosen_columns, columns_of, known_values, learnable
from mlbook.table import Table


class GroupMedian(Unfitted):
    """Fills a column with the median of the rows that are alike in the columns `by`."""

    column: str
    by: str | Sequence[str] = ()

    def fit(self, x: Table, t: Labels | None = None) -> "FittedGroupMedian":
        by = {name: x.kind(name) for name in chosen_columns(x, self.by or [], "text")}
        overall = median(known_values(x, self.column, "number"))
        medians = group_medians(x.cells(self.column), x.tuples(by))
        return FittedGroupMedian(self.column, by, medians, overall)


class FittedGroupMedian(Fitted):
    """Each group's median, and the overall one for any other group."""

    column: str
    by: dict[str, Kind]
    medians: dict[tuple[Cell, ...], float]
    overall: float

    def transform(self, x: Table) -> Table:
        cells = columns_of(x, self.by | {self.column: "number"})[self.column]
        filled = fill_by_group(cells, x.tuples(self.by), self.medians, self.overall)
        return x.with_columns({self.column: filled})

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_group_median(self)


class MostFrequent(Unfitted):
    """Fills with each column's commonest value. By default it takes every text column."""

    columns: ColumnNames = None

    def fit(self, x: Table, t: Labels | None = None) -> "FittedImputer":
        names = chosen_columns(x, self.columns, "text")
        return FittedImputer({name: most_frequent(known_values(x, name)) for name in names})


class MeanImputer(Unfitted):
    """Fills with each column's mean. By default it takes every numeric column."""

    columns: ColumnNames = None

    def fit(self, x: Table, t: Labels | None = None) -> "FittedImputer":
        names = chosen_columns(x, self.columns, "number")
        return FittedImputer({name: mean_of_known(learnable(x, name, "number")) for name in names})


class BlankCategory(Unfitted):
    """Not in the book: makes a blank in text the category "(blank)", since it often means "none".

    Where no training row is blank, a model can learn nothing of that, so it gets the commonest.
    """

    columns: ColumnNames = None

    def fit(self, x: Table, t: Labels | None = None) -> "FittedImputer":
        texts = {name: x.cells(name, "text") for name in chosen_columns(x, self.columns, "text")}
        values = {n: "(blank)" if None in c else most_frequent(c) for n, c in texts.items()}
        return FittedImputer(values)


class FittedImputer(Fitted):
    """The stand-in for each column's blanks."""

    values: dict[str, Cell]

    def transform(self, x: Table) -> Table:
        columns = columns_of(x, {name: kind_of([value]) for name, value in self.values.items()})
        gaps = {name: cells for name, cells in columns.items() if None in cells}
        return x.with_columns({name: fill_blanks(gaps[name], self.values[name]) for name in gaps})

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_imputer(self)
