"""Chapter 2: deciding whether a file writes one and a half as 1.5 or as 1,5.

A file uses one decimal mark throughout, and nearly always some number proves which: 0.5 and 7,25
each have only one reading. But 1,234 and 1.234 have two. If there are only such numbers, we go by
the mark that is usual with the file's delimiter, or stop and ask where that is not safe.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from mlbook.files.figures import Figures
from mlbook.files.numbers import parse_number
from mlbook.files.sheet import Column
from mlbook.support.errors import DataError

COMMAS = ",\uff0c"  # each mark also has a full-width form
MARKS = f".\uff0e{COMMAS}"
POINT_CURRENCIES = ("$", "£", "¥", "₹", "₩")  # $1,200 is never a dollar and twenty cents


class Clue(NamedTuple):
    """What one column says: the `mark` that it proves, or else any cell that is in `doubt`."""

    mark: str | None = None
    doubt: str | None = None


def usual_mark(delimiter: str) -> str:
    """Spreadsheets separate cells with semicolons in the countries that have a decimal comma."""
    return "," if delimiter == ";" else "."


def find_clue(column: Column, figures: Figures, few_rows: bool) -> Clue:
    """A numeric column's clue. `few_rows` says that the file may be too short to show its habits.

    A comma-separated file's 1.234 is a fraction. In any other file the usual mark is less sure,
    so it is also in doubt with few rows, or beside whole numbers, as in 963 and 6.611.
    """
    if figures.values and isinstance(figures.values[0], int):
        return Clue()
    two_readings: dict[str, str] = {}
    whole: list[str] = []
    for cell, bare in zip(figures.cells, figures.bare, strict=True):
        if set(MARKS).isdisjoint(bare):
            whole.append(bare)
            continue
        marks = [mark for mark in ".," if parse_number(bare, mark) is not None]
        if len(marks) == 1 or ("," in bare and figures.unit in POINT_CURRENCIES):
            return Clue(mark=marks[0])
        two_readings[cell] = bare
    delimiter = column.sheet.delimiter
    usual = usual_mark(delimiter)
    if _are_thousands(two_readings.values(), whole, usual):
        return Clue(mark=usual)
    unsure = delimiter != "," and (few_rows or bool(whole))
    for cell, bare in two_readings.items():
        if unsure or usual not in bare:
            return Clue(doubt=f"{column.place(cell)}: {cell}")
    return Clue()


def _are_thousands(marked: Collection[str], whole: Collection[str], usual: str) -> bool:
    """Whether the column is like 850 and 1,200, whose comma must separate thousands.

    Were it a decimal comma, a spreadsheet would show either 850,000 and 1,200, or 850 and 1,2.
    """
    short = bool(whole) and all(len(digits.lstrip("+-")) <= 3 for digits in whole)
    return short and any(digits.endswith("0") and usual not in digits for digits in marked)


def decimal_mark(delimiter: str, clues: Iterable[Clue], asides: Iterable[Clue] = ()) -> str:
    """The mark that the clues prove, or the usual one if nothing is in doubt.

    `asides` come from columns that nobody asked for, which may only look numeric. They can
    confirm the usual mark, but never settle a doubt against it.
    """
    usual, other, doubt = usual_mark(delimiter), None, None
    for clue in clues:
        if clue.mark == usual:
            return usual
        other, doubt = other or clue.mark, doubt or clue.doubt
    if other:
        return other
    marks_aside = {clue.mark for clue in asides if clue.mark}
    if usual in marks_aside:
        return usual
    if marks_aside and not doubt:
        return marks_aside.pop()
    if doubt:
        raise DataError(
            f"{doubt} may be thousands or a fraction; "
            "name the file's decimal mark with --decimal '.' or --decimal ','"
        )
    return usual
