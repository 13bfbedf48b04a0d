"""Chapter 18: caps and bands, as steps. A blank stays blank.

>>> x = Table.from_columns({"age": [19, 20, 90]})
>>> Cap("age", 80).fit(x).transform(x).column("age")
[19, 20, 80]
>>> Cap("age", quantile=0.5).fit(x).upper
20.0
>>> Bin("age", [20, 65]).fit(x).transform(x).column("age")
['< 20', '[20, 65)', '>= 65']
"""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from mlbook.algorithms.ch18_taming import band_of, cap
from mlbook.base import Fitted, Unfitted, setting
from mlbook.stats import quantile
from mlbook.support.cells import Labels, present
from mlbook.support.errors import SettingError
from mlbook.support.inputs import check_training_table, numeric_columns
from mlbook.support.settings import check_number, check_positive, is_number
from mlbook.table import Table


class Cap(Unfitted):
    """Lowers values above `upper` to it, and raises those below `lower`.

    In place of both, `quantile` learns the upper limit: 0.75 is training's upper quartile.
    """

    column: str
    upper: float | None = None
    lower: float | None = setting(check_number, default=None)
    quantile: float | None = setting(check_positive, default=None, most=1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.quantile is not None:
            if self.upper is not None or self.lower is not None:
                raise SettingError("give Cap a quantile, or its limits, but not both")
        elif self.upper is not None or self.lower is None:
            check_number("upper", self.upper, least=-inf if self.lower is None else self.lower)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedCap":
        lower = -inf if self.lower is None else self.lower
        upper = inf if self.upper is None else self.upper
        column = _checked(x, self.column)
        if self.quantile is not None and (values := present(x.cells(column))):
            upper = quantile(values, self.quantile)
        return FittedCap(column, lower, upper)


class FittedCap(Fitted):
    """A column and its two limits."""

    column: str
    lower: float
    upper: float

    def transform(self, x: Table) -> Table:
        (cells,) = numeric_columns(x, self.column).values()
        return x.with_columns({self.column: cap(cells, self.lower, self.upper)})

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_cap(self)


class Bin(Unfitted):
    """Replaces numbers with the names of their bands. A value on an edge is in the band above."""

    column: str
    edges: Sequence[float]

    def __post_init__(self) -> None:
        super().__post_init__()
        edges = self.edges if isinstance(self.edges, Sequence) else []
        if not (edges and all(map(is_number, edges)) and all(a < b for a, b in pairwise(edges))):
            raise SettingError(f"edges must be a list of rising numbers, not {self.edges!r}")

    def fit(self, x: Table, t: Labels | None = None) -> "FittedBin":
        return FittedBin(_checked(x, self.column), tuple(self.edges))


class FittedBin(Fitted):
    """A column and the edges of its bands. The outer two bands take every other number."""

    column: str
    edges: tuple[float, ...]

    @property
    def bands(self) -> list[str]:
        inner = [f"[{low}, {high})" for low, high in pairwise(self.edges)]
        return [f"< {self.edges[0]}", *inner, f">= {self.edges[-1]}"]

    def transform(self, x: Table) -> Table:
        (cells,) = numeric_columns(x, self.column).values()
        bands = self.bands
        named = [None if cell is None else bands[band_of(cell, self.edges)] for cell in cells]
        return x.with_columns({self.column: named})

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_bin(self)


def _checked(x: Table, column: str) -> str:
    check_training_table(x)
    x.cells(column, "number")
    return column
