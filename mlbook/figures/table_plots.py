"""Figures for exploring a table, one call each. They leave blanks out, and say how many.

>>> table = Table.from_columns({"mass": [3.7, None, 5.1], "sex": ["female", "male", None]})
>>> figure = plot_histogram(table, "mass", by="sex")
>>> figure.series, figure.note
({'female': [3.7], '(blank)': [5.1]}, '1 row with a blank left out')
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from mlbook.algorithms.ch09_joins import rows_by_key
from mlbook.figures.bins import find_bins
from mlbook.figures.kinds import Bars, Correlations, Figure, Histogram, Scatter
from mlbook.stats import quantile
from mlbook.support.cells import Cell, kind_of, present
from mlbook.support.display import counted, show
from mlbook.support.errors import DataError, SettingError
from mlbook.support.inputs import check_table
from mlbook.support.settings import check_whole
from mlbook.table import Table

MOST_GROUPS, MOST_COLUMNS, MOST_BINS = 6, 14, 200
BLANK, OTHER = "(blank)", "(other)"


def plot_histogram(
    table: Table,
    column: str,
    by: str | None = None,
    bins: int | None = None,
    title: str = "Histogram",
) -> Figure:
    """How many rows fall in each range of a column, or have each text, coloured by `by`.

    There are `bins` ranges, or fewer if only so can each cover as many possible values.
    """
    if bins is not None:
        check_whole("bins", bins, most=MOST_BINS)
    known, note = _known(table, [column])
    cells = known.cells(column)
    series = {name: [cells[row] for row in rows] for name, rows in _groups(known, by).items()}
    if known.kind(column) == "number":
        return Histogram(title, column, "rows", series, bins=find_bins(cells, bins), note=note)
    texts = [text for text, _ in Counter(cells).most_common()]
    counts = {name: list(map(Counter(own).__getitem__, texts)) for name, own in series.items()}
    return Bars(title, "rows", column, texts, counts, note=note)


def plot_scatter(
    table: Table, x: str, y: str, by: str | None = None, title: str = "Scatter plot"
) -> Figure:
    """A point for each row, placed by the columns x and y, and coloured by the column `by`."""
    known, note = _known(table, [x, y])
    for name in (x, y):
        if known.kind(name) == "text":
            raise DataError(f"an axis needs numbers, and {name!r} holds text; give it as by=")
    xs, ys = known.cells(x), known.cells(y)
    groups = _groups(known, by).items()
    series = {name: ([xs[i] for i in rows], [ys[i] for i in rows]) for name, rows in groups}
    return Scatter(title, x, y, series, note=note)


def plot_correlation(table: Table, title: str = "Correlations") -> Figure:
    """`table.corr()` as a square of colours: blue where two columns rise together."""
    check_table(table)
    numeric = [name for name in table.names if table.kind(name) == "number"]
    names = numeric[:MOST_COLUMNS]
    note = f"first {len(names)} of {len(numeric)} numeric columns" if names != numeric else ""
    return Correlations(title, "", "", names, table.select(names).corr().tuples(names), note=note)


def _known(table: Table, names: list[str]) -> tuple[Table, str]:
    """The rows that can be drawn, and a note of how many cannot."""
    check_table(table)
    known = table.dropna(names)
    if not len(known):
        raise DataError(f"no row has a value of {' and '.join(map(repr, names))} to draw")
    left_out = len(table) - len(known)
    return known, f"{counted(left_out, 'row')} with a blank left out" if left_out else ""


def _groups(table: Table, by: str | None) -> dict[str, Sequence[int]]:
    """The rows of each colour. Many numbers go by quarters, and rare texts go together."""
    if by is None:
        return {"rows": range(len(table))}
    if not isinstance(by, str):
        raise SettingError(f"by must be a column's name, not a {type(by).__name__}")
    cells = table.cells(by)
    counts = Counter(present(cells))
    names: dict[Cell, str]
    if kind_of(cells) == "text":
        named = MOST_GROUPS if len(counts) <= MOST_GROUPS else MOST_GROUPS - 1  # one is OTHER
        common = dict(counts.most_common(named))
        names = {text: text for text in sorted(common)}
    elif len(counts) <= MOST_GROUPS:
        names = {value: f"{by} {show(value)}" for value in sorted(counts)}
    else:
        tops = [quantile(present(cells), q) for q in (0.25, 0.5, 0.75, 1)]
        names = {v: f"{by} up to {show(tops[bisect_left(tops[:3], v)])}" for v in sorted(counts)}
    rows = rows_by_key([BLANK if cell is None else names.get(cell, OTHER) for cell in cells])
    return {name: rows[name] for name in [*names.values(), OTHER, BLANK] if name in rows}
