"""Chapters 14 and 19 to 22: rows as points, whose numbers are small enough to be squared."""

from collections.abc import Iterable, Sequence

from mlbook.support.errors import DataError
from mlbook.support.inputs import Point, check_training_table, features
from mlbook.support.limits import LARGEST_VALUE
from mlbook.table import Table


def moderate_columns(x: Table, names: Iterable[str]) -> list[tuple[float, ...]]:
    """These columns of `x`. No square of any of their numbers can overflow."""
    columns = features(x, names)
    for name, cells in columns.items():
        if max(map(abs, cells), default=0) > LARGEST_VALUE:
            raise too_large(name)
    return list(columns.values())


def moderate_points(x: Table, names: Iterable[str]) -> list[Point]:
    """The same numbers, as one tuple of floats a row."""
    floats = [map(float, cells) for cells in moderate_columns(x, names)]
    return list(zip(*floats, strict=True)) if floats else [()] * len(x)


def too_large(name: str) -> DataError:
    """The error for a column that goes past `LARGEST_VALUE`."""
    return DataError(
        f"column {name!r} has numbers past {LARGEST_VALUE:g}, too large to square; "
        "use a larger unit"
    )


def training_points(x: Table, n_clusters: int = 1) -> list[Point]:
    """The rows of `x` as points. There must be at least one for each cluster."""
    check_training_table(x)
    if len(x) < n_clusters:
        raise DataError(f"n_clusters={n_clusters} needs that many rows, not {len(x)}")
    return moderate_points(x, x.names)


def check_pairs(x: Table, method: str, most: int, also: str = "") -> None:
    """Refuse at once a table that has too many rows for a method that looks at every pair."""
    check_training_table(x)
    if len(x) > most:
        raise DataError(
            f"{method} compares pairs of rows, so it takes at most {most:,}, not {len(x):,}; "
            f"use a sample, such as x.take(Random().shuffled(range(len(x)))[:{most}]){also}"
        )


def check_distinct(rows: Sequence[Point], setting: str, n_clusters: int) -> None:
    """Require a different row for each cluster: equal rows cannot be told apart."""
    if (distinct := len(set(rows))) < n_clusters:
        raise DataError(
            f"{setting}={n_clusters} needs that many different rows, not {distinct}; lower it"
        )
