"""Writing columns as comma-separated UTF-8, in which no cell would run as a formula.

>>> print(csv_header(["a", "b"]) + csv_rows([[-1.5, None], ["x, y", "=1+1"]]), end="")
a,b
-1.5,"x, y"
,'=1+1
"""

import csv
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from types import SimpleNamespace

from mlbook.files.numbers import is_number
from mlbook.files.writing import write_atomically
from mlbook.support.cells import Cell

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def write_csv(path: str | PathLike[str], columns: Mapping[str, Sequence[Cell]]) -> None:
    """Write a header and the rows. A failure leaves any earlier file as it was."""
    write_atomically(path, encoded(csv_header(columns) + csv_rows(columns.values())))


def encoded(text: str) -> bytes:
    """The text as UTF-8, with an escape for anything that is not a character."""
    return text.encode(errors="backslashreplace")


def csv_header(names: Iterable[str]) -> str:
    return csv_rows([name] for name in names)


def csv_rows(columns: Iterable[Sequence[Cell]]) -> str:
    """A line for each row of the columns. A blank is an empty cell."""
    lines: list[str] = []
    writer = csv.writer(SimpleNamespace(write=lines.append))
    writer.writerows(zip(*map(_defused_column, columns), strict=True))
    # With its usual line end, the writer quotes any cell that holds either kind of line break.
    return "".join([line.removesuffix("\r\n") + "\n" for line in lines])


def _defused_column(cells: Sequence[Cell]) -> Iterable[Cell]:
    defused = {cell: f"'{cell}" for cell in set(cells) if would_run(cell)}
    return map(defused.get, cells, cells) if defused else cells


def would_run(cell: Cell) -> bool:
    """Whether a spreadsheet would take the cell for a formula. An apostrophe in front stops that.

    >>> [would_run(cell) for cell in ["=1+1", "-A1", "-5", "-5%", "+", "+/-"]]
    [True, True, False, False, False, False]
    """
    if not isinstance(cell, str) or not cell.lstrip(" ").startswith(FORMULA_STARTS):
        return False
    if not cell.strip("+-/ "):
        return False
    return not (cell[0] in "+-" and any(map(str.isdigit, cell)) and is_number(cell))
