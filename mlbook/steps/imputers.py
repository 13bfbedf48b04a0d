"""Chapters 2 and 8: filling blanks.

Most models need a value in every cell. An imputer learns a stand-in from the training rows and
uses that same stand-in on every later table. Learning it from test rows too would let them leak
into training, and the test score would flatter the model.

An imputer is a step: its `fit` learns and returns a fitted step, whose `transform` gives
a new table.

>>> train = Table.from_columns({"Age": [20, None, 40]})
>>> fitted = MeanImputer().fit(train)
>>> fitted.transform(Table.from_columns({"Age": [None, 7]})).column("Age")
[30.0, 7.0]
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mlbook.protocols import Fitted, Unfitted
from mlbook.relations import Key
from mlbook.stats import mean, median, most_frequent
from mlbook.support.cells import Cell, Kind, Label, kind_of
from mlbook.support.display import listed, show
from mlbook.support.inputs import (
    ColumnNames,
    check_training_table,
    chosen_columns,
    columns_of,
    known_values,
    learnable,
)
from mlbook.table import Table, as_names


def mean_of_known(cells: Sequence[Cell]) -> float:
    """The mean of the cells that are not blank. A blank is None, and at least one cell is not.

    >>> mean_of_known([0, None, 5])
    2.5
    """
    return mean([cell for cell in cells if cell is not None])


def fill_blanks(cells: Sequence[Cell], value: Cell) -> list[Cell]:
    """A list of the cells with `value` in place of each None. A zero is not a blank.

    >>> fill_blanks([0, None, 5], 2)
    [0, 2, 5]
    """
    return [value if cell is None else cell for cell in cells]


@dataclass(frozen=True)
class MeanImputer(Unfitted):
    """Fills with each column's mean. By default it takes every numeric column."""

    columns: ColumnNames = None

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedImputer":
        names = chosen_columns(x, self.columns, "number")
        return FittedImputer({name: mean_of_known(learnable(x, name, "number")) for name in names})


@dataclass(frozen=True)
class FittedImputer(Fitted):
    """The stand-in for each column's blanks."""

    values: dict[str, Cell]

    def transform(self, x: Table) -> Table:
        columns = columns_of(x, {name: kind_of([value]) for name, value in self.values.items()})
        gaps = {name: cells for name, cells in columns.items() if None in cells}
        return x.with_columns({name: fill_blanks(gaps[name], self.values[name]) for name in gaps})

    def describe(self) -> str:
        fills = [f"{show(name)} with {show(value)}" for name, value in self.values.items()]
        return f"Fill blanks: {listed(fills) or 'nothing to do'}."


# Chapter 2 ends here. Chapter 8 adds a stand-in for text, and one for each group of rows.


@dataclass(frozen=True)
class MostFrequent(Unfitted):
    """Fills with each column's commonest value. By default it takes every text column."""

    columns: ColumnNames = None

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedImputer:
        names = chosen_columns(x, self.columns, "text")
        return FittedImputer({name: most_frequent(known_values(x, name)) for name in names})


def group_medians(cells: Sequence[Cell], groups: Sequence[Key]) -> dict[Key, float]:
    """For each group, the `median` of its cells that are not blank. A blank is None.

    Row i has the value `cells[i]` and belongs to `groups[i]`. A group with only blanks is left out.

    >>> group_medians([20, 30, None], [("female",), ("female",), ("male",)])
    {('female',): 25.0}
    """
    known: dict[Key, list[float]] = {}
    for cell, group in zip(cells, groups, strict=True):
        if cell is not None:
            known.setdefault(group, []).append(cell)
    return {group: median(values) for group, values in known.items()}


def fill_by_group(
    cells: Sequence[Cell], groups: Sequence[Key], medians: Mapping[Key, float], overall: float
) -> list[Cell]:
    """The cells, each blank filled with its group's median, or with `overall` if that has none.

    >>> fill_by_group([None, 7, None], [("female",), ("female",), ("male",)], {("female",): 25}, 28)
    [25, 7, 28]
    """
    return [
        medians.get(group, overall) if cell is None else cell
        for cell, group in zip(cells, groups, strict=True)
    ]


@dataclass(frozen=True)
class GroupMedian(Unfitted):
    """Fills a column with the median of the rows that are alike in the columns `by`.

    >>> x = Table.from_columns({"Pclass": [1, 1, 3, 3], "Age": [50, None, 20, None]})
    >>> GroupMedian("Age", by=["Pclass"]).fit(x).transform(x).column("Age")
    [50.0, 50.0, 20.0, 20.0]
    """

    column: str
    by: str | Sequence[str] = ()

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedGroupMedian":
        check_training_table(x)
        by = {name: x.kind(name) for name in as_names(self.by)}
        overall = median(known_values(x, self.column, "number"))
        medians = group_medians(x.cells(self.column), x.tuples(by))
        return FittedGroupMedian(self.column, by, medians, overall)


@dataclass(frozen=True)
class FittedGroupMedian(Fitted):
    """Each group's median, and the overall one for any other group."""

    column: str
    by: dict[str, Kind]
    medians: dict[Key, float]
    overall: float

    def transform(self, x: Table) -> Table:
        cells = columns_of(x, self.by | {self.column: "number"})[self.column]
        filled = fill_by_group(cells, x.tuples(self.by), self.medians, self.overall)
        return x.with_columns({self.column: filled})

    def describe(self) -> str:
        groups = " and ".join(map(show, self.by)) or "all rows"
        return (
            f"Fill blanks in {show(self.column)} with its median by {groups}, "
            f"or else with {show(self.overall)}."
        )


# The book ends here. In real tables a blank often means something, such as "has no garage".

BLANK = "(blank)"


@dataclass(frozen=True)
class BlankCategory(Unfitted):
    """Makes a blank a category of its own, "(blank)". By default it takes every text column.

    Where the training rows have no blank, a model can learn nothing about one, so a later blank
    gets the commonest value instead.

    >>> x = Table.from_columns({"Garage": ["attached", None], "Roof": ["tile", "tile"]})
    >>> BlankCategory().fit(x).values
    {'Garage': '(blank)', 'Roof': 'tile'}
    """

    columns: ColumnNames = None

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedImputer:
        texts = {name: x.cells(name, "text") for name in chosen_columns(x, self.columns, "text")}
        return FittedImputer(
            {
                name: BLANK if None in cells else most_frequent(cells)
                for name, cells in texts.items()
            }
        )
