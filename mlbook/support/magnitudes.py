"""Chapters 14 and 19 to 22: refusing numbers that are too large to multiply together."""

from collections.abc import Iterable

from mlbook.support.errors import DataError
from mlbook.support.inputs import Point, features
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
