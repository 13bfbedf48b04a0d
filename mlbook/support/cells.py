"""Chapter 2: what a column may hold.

A cell is a number, a text or a blank, and a blank is `None`. A column holds numbers or text,
never both. Checking that once, when a column is made, lets all later code rely on it.

>>> typed_column("Age", [22, None, 0.5])
(22.0, None, 0.5)
>>> kind_of([None, "male"])
'text'
"""

from collections.abc import Iterable, Sequence
from math import isfinite, isnan
from operator import index
from types import NoneType
from typing import Any, Literal, TypeAlias

from mlbook.support.errors import DataError

Cell: TypeAlias = Any  # int, float, str or None
Label: TypeAlias = Any  # what a model predicts: a cell that is not blank
Labels: TypeAlias = Sequence[Label]
Kind: TypeAlias = Literal["number", "text", "blank"]


def kind_of(cells: Iterable[Cell]) -> Kind:
    """What a column holds. It is "blank" only when every cell is."""
    for cell in cells:
        if cell is not None:
            return "text" if isinstance(cell, str) else "number"
    return "blank"


def present(cells: Iterable[Cell]) -> list[Cell]:
    """The cells that are not blank."""
    return [cell for cell in cells if cell is not None]


def typed_column(name: str, values: Iterable[object]) -> tuple[Cell, ...]:
    """The values as a column of one type, or an error that says which value does not fit."""
    if isinstance(values, str | bytes | dict | set) or not isinstance(values, Iterable):
        raise DataError(f"column {name!r} must be a list of values, not {type(values).__name__}")
    if getattr(values, "ndim", 1) != 1:
        raise DataError(f"{name!r} must be a single column, not a whole table or matrix")
    cells: tuple[Cell, ...] = tuple(values)
    if _is_tidy(cells):
        return cells
    cells = tuple(_plain_cell(name, row, cell) for row, cell in enumerate(cells))
    types = set(map(type, cells)) - {NoneType}
    if str in types and len(types) > 1:
        text = next(cell for cell in cells if isinstance(cell, str))
        raise DataError(f"column {name!r} mixes numbers with text such as {text!r}; use one kind")
    if float in types:
        return tuple(None if cell is None else float(cell) for cell in cells)
    return cells


def _is_tidy(cells: Sequence[Cell]) -> bool:
    """Whether the cells already have one plain type and are finite, as nearly all columns do."""
    types = set(map(type, cells)) - {NoneType}
    if types == {int} or types == {float}:
        try:
            return isfinite(sum(filter(None, cells)))  # one NaN or infinity spoils the whole sum
        except OverflowError:
            return False
    return types <= {str}


def _plain_cell(name: str, row: int, cell: Cell) -> Cell:
    """A cell as a built-in type. Every blank of pandas and NumPy becomes None, and a date text."""
    if type(cell).__name__ in ("NAType", "NaTType", "MaskedConstant"):
        return None
    if hasattr(cell, "isoformat") or type(cell).__name__ == "datetime64":
        return None if cell != cell else str(cell)
    if getattr(cell, "ndim", None) == 0:  # one of NumPy's own kinds of number
        cell = cell.item()
    if cell is None or isinstance(cell, bool):
        return cell
    if isinstance(cell, str):
        return str(cell)
    try:
        if isnan(cell):
            return None
        if isfinite(cell):
            return index(cell) if hasattr(cell, "__index__") else float(cell)
        found = "an infinite number"
    except OverflowError:
        found = "a number too large for a float"
    except TypeError:
        found = f"a {type(cell).__name__}"
    raise DataError(f"column {name!r} holds {found} in row {row + 1}; use a number, text or None")


def as_list(values: Cell | Iterable[Cell]) -> list[Cell]:
    """One value or several, as a list."""
    several = isinstance(values, Iterable) and not isinstance(values, str)
    return list(values) if several else [values]
