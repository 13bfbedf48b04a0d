"""Chapters 9 and 16: putting columns on one scale, as steps.

Both scalers take every numeric column by default, leave blanks blank, and turn a constant column
into zeros.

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

from mlbook.algorithms.ch09_features import standardise
from mlbook.algorithms.ch16_scaling import normalise, unscale
from mlbook.base import Fitted, Unfitted, setting
from mlbook.stats import deviation, is_constant, mean
from mlbook.support.cells import Cell, Labels
from mlbook.support.inputs import ColumnNames, chosen_columns, known_values, numeric_columns
from mlbook.support.settings import check_whole
from mlbook.table import Table


class MinMaxScaler(Unfitted):
    """Normalisation: (value - minimum) / (maximum - minimum). Training rows land in 0 to 1."""

    columns: ColumnNames = None

    def fit(self, x: Table, t: Labels | None = None) -> "FittedMinMaxScaler":
        columns = _training_values(x, self.columns)
        lows, highs = ({name: end(columns[name]) for name in columns} for end in (min, max))
        return FittedMinMaxScaler(lows, highs)


class FittedMinMaxScaler(Fitted):
    """Each column's lowest and highest training value."""

    minimums: dict[str, float]
    maximums: dict[str, float]

    def transform(self, x: Table) -> Table:
        scaled = {}
        for name, cells in numeric_columns(x, self.minimums).items():
            low, high = self.minimums[name], self.maximums[name]
            scaled[name] = normalise(cells, low, high) if low < high else _offsets(cells, low)
        return x.with_columns(scaled)

    def inverse_transform(self, x: Table) -> Table:
        ranges = {name: self.maximums[name] - low for name, low in self.minimums.items()}
        return _unscaled(x, self.minimums, ranges)

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_min_max(self)


class StandardScaler(Unfitted):
    """Standardisation: (value - mean) / deviation. The variance divides by n - ddof."""

    columns: ColumnNames = None
    ddof: int = setting(check_whole, default=0, least=0, most=1)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedStandardScaler":
        columns = _training_values(x, self.columns)
        means = {name: mean(values) for name, values in columns.items()}
        return FittedStandardScaler(means, {n: deviation(columns[n], self.ddof) for n in columns})


class FittedStandardScaler(Fitted):
    """Each column's training mean and standard deviation."""

    means: dict[str, float]
    deviations: dict[str, float]

    @property
    def variances(self) -> dict[str, float]:
        return {name: spread * spread for name, spread in self.deviations.items()}

    def transform(self, x: Table) -> Table:
        scaled = {}
        for name, cells in numeric_columns(x, self.means).items():
            centre, spread = self.means[name], self.deviations[name]
            scaled[name] = standardise(cells, centre, spread) if spread else _offsets(cells, centre)
        return x.with_columns(scaled)

    def inverse_transform(self, x: Table) -> Table:
        return _unscaled(x, self.means, self.deviations)

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_standardising(self)


def _training_values(x: Table, columns: ColumnNames) -> dict[str, list[float]]:
    """Each column without its blanks. Values that differ only by rounding are made one."""
    known = {name: known_values(x, name, "number") for name in chosen_columns(x, columns, "number")}
    return {name: [v[0]] * len(v) if is_constant(v) else v for name, v in known.items()}


def _offsets(cells: Sequence[Cell], constant: float) -> list[Cell]:
    """A column that was constant in training: how far each cell is from that, but for rounding."""
    cells = [constant if c is not None and is_constant([c, constant]) else c for c in cells]
    return standardise(cells, constant, 1.0)


def _unscaled(x: Table, origins: Mapping[str, float], units: Mapping[str, float]) -> Table:
    columns = numeric_columns(x, origins).items()
    return x.with_columns({n: unscale(cells, origins[n], units[n] or 1.0) for n, cells in columns})
