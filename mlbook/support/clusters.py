"""Chapters 14 and 22: the checks that the clustering methods share."""

from collections.abc import Iterable, Sequence

from mlbook.support.errors import DataError
from mlbook.support.inputs import Point, check_training_table
from mlbook.support.magnitudes import moderate_columns
from mlbook.table import Table


def training_points(x: Table, n_clusters: int = 1) -> list[Point]:
    """The rows of `x` as points. There must be at least one for each cluster."""
    check_training_table(x)
    if len(x) < n_clusters:
        raise DataError(f"n_clusters={n_clusters} needs that many rows, not {len(x)}")
    return measurable_points(x, x.names)


def measurable_points(x: Table, names: Iterable[str]) -> list[Point]:
    """These columns as points, whose squared distances must fit in a float."""
    return list(zip(*moderate_columns(x, names), strict=True))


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
