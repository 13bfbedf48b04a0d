"""Chapters 9 and 16: putting columns on one scale.

A model that measures distances, or that is fitted by chapter 10's gradient descent, is ruled by the
column with the largest numbers, whatever its unit. Scaling makes the columns count alike. Both
scalers take every numeric column by default, leave blanks blank, and turn a constant column into
zeros.

>>> x = Table.from_columns({"height": [150, 160, 190]})
>>> MinMaxScaler().fit(x).transform(x).column("height")
[0.0, 0.25, 1.0]
>>> fitted = StandardScaler().fit(Table.from_columns({"height": [150, 170]}))
>>> fitted.means, fitted.deviations
({'height': 160.0}, {'height': 10.0})
>>> fitted.transform(x).column("height")
[-1.0, 0.0, 3.0]
"""

from collections.abc import Mapping, Sequence

from mlbook.base import Fitted, Unfitted
from mlbook.stats import deviation, is_constant, mean
from mlbook.support.cells import Cell, Label
from mlbook.support.display import listed, show
from mlbook.support.inputs import ColumnNames, chosen_columns, known_values, numeric_columns
from mlbook.support.settings import check_whole
from mlbook.table import Table


def scale(cells: Sequence[Cell], origin: float, unit: float) -> list[Cell]:
    """(value - origin) / unit for each cell. A blank stays blank.

    Standardising takes the mean as the origin, and the deviation as the unit.

    >>> scale([10, None, 30], origin=10, unit=20)
    [0.0, None, 1.0]
    """
    return [None if cell is None else (cell - origin) / unit for cell in cells]


def unscale(cells: Sequence[Cell], origin: float, unit: float) -> list[Cell]:
    """value * unit + origin for each cell, which undoes `scale`. A blank stays blank.

    >>> unscale([0, None, 1], origin=10, unit=20)
    [10, None, 30]
    """
    return [None if cell is None else cell * unit + origin for cell in cells]


class MinMaxScaler(Unfitted):
    """Normalisation: (value - minimum) / (maximum - minimum). Training rows land in 0 to 1."""

    columns: ColumnNames = None

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedMinMaxScaler":
        columns = _training_values(x, self.columns)
        return FittedMinMaxScaler(
            {name: min(values) for name, values in columns.items()},
            {name: max(values) for name, values in columns.items()},
        )


class FittedMinMaxScaler(Fitted):
    """Each column's lowest and highest training value."""

    minimums: dict[str, float]
    maximums: dict[str, float]

    @property
    def ranges(self) -> dict[str, float]:
        return {name: self.maximums[name] - low for name, low in self.minimums.items()}

    def transform(self, x: Table) -> Table:
        return _scaled(x, self.minimums, self.ranges)

    def inverse_transform(self, x: Table) -> Table:
        return _unscaled(x, self.minimums, self.ranges)

    def describe(self) -> str:
        return f"Scale to 0..1 from: {_listed('{} to {}', self.minimums, self.maximums)}."


class StandardScaler(Unfitted):
    """Standardisation: (value - mean) / deviation. `ddof` is as in `stats.deviation`."""

    columns: ColumnNames = None
    ddof: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("ddof", self.ddof, least=0, most=1)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedStandardScaler":
        columns = _training_values(x, self.columns)
        return FittedStandardScaler(
            {name: mean(values) for name, values in columns.items()},
            {name: deviation(values, self.ddof) for name, values in columns.items()},
        )


class FittedStandardScaler(Fitted):
    """Each column's training mean and standard deviation."""

    means: dict[str, float]
    deviations: dict[str, float]

    @property
    def variances(self) -> dict[str, float]:
        return {name: spread * spread for name, spread in self.deviations.items()}

    def transform(self, x: Table) -> Table:
        return _scaled(x, self.means, self.deviations)

    def inverse_transform(self, x: Table) -> Table:
        return _unscaled(x, self.means, self.deviations)

    def describe(self) -> str:
        return f"Standardise: {_listed('mean {}, deviation {}', self.means, self.deviations)}."


def _training_values(x: Table, columns: ColumnNames) -> dict[str, list[float]]:
    """Each column without its blanks. Values that differ only by rounding are made one."""
    known = {name: known_values(x, name, "number") for name in chosen_columns(x, columns, "number")}
    return {name: [v[0]] * len(v) if is_constant(v) else v for name, v in known.items()}


def _scaled(x: Table, origins: Mapping[str, float], units: Mapping[str, float]) -> Table:
    scaled = {}
    for name, cells in numeric_columns(x, origins).items():
        origin = origins[name]
        if not units[name]:  # a constant column, whose rounding a later step must not magnify
            cells = tuple(
                origin if c is not None and is_constant([c, origin]) else c for c in cells
            )
        scaled[name] = scale(cells, origin, units[name] or 1.0)
    return x.with_columns(scaled)


def _unscaled(x: Table, origins: Mapping[str, float], units: Mapping[str, float]) -> Table:
    columns = numeric_columns(x, origins).items()
    return x.with_columns({n: unscale(cells, origins[n], units[n] or 1.0) for n, cells in columns})


def _listed(form: str, first: Mapping[str, float], second: Mapping[str, float]) -> str:
    parts = [f"{show(n)} ({form.format(show(first[n]), show(second[n]))})" for n in first]
    return listed(parts) or "no column"
