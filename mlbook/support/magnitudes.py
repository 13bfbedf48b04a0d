"""Chapters 19 to 21: refusing numbers that are too large to multiply together."""

from collections.abc import Iterable

from mlbook.support.errors import DataError
from mlbook.support.inputs import Point, features
from mlbook.table import Table

LARGEST_VALUE = 1e100


def moderate_points(x: Table, names: Iterable[str]) -> list[Point]:
    """These columns as one tuple of floats a row. No square of such a number can overflow."""
    columns = features(x, names)
    for name, cells in columns.items():
        if max(map(abs, cells), default=0) > LARGEST_VALUE:
            raise too_large(name)
    floats = [map(float, cells) for cells in columns.values()]
    return list(zip(*floats, strict=True)) if floats else [()] * len(x)


def too_large(name: str) -> DataError:
    """The error for a column that goes past `LARGEST_VALUE`."""
    return DataError(f"column {name!r} goes past {LARGEST_VALUE:g}, too large; use a larger unit")
