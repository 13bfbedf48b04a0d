"""Chapter 2: deciding whether a file writes one and a half as 1.5 or as 1,5.

A file uses one decimal mark throughout, and nearly always some number proves which: 0.5 and 7,25
each have only one reading. But 1,234 and 1.234 have two. If there are only such numbers, we go by
the mark that is usual with the file's delimiter, or stop and ask where that is not safe.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from mlbook.files.figures import Figures
from mlbook.files.numbers import parse_number
from mlbook.files.sheet import Column
from mlbook.support.errors import DataError

MARKS = ".,\uff0e\uff0c"  # the last two are full-width
POINT_CURRENCIES = ("$", "£", "¥", "₹", "₩")  # $1,200 is never a dollar and twenty cents


class Clue(NamedTuple):
    """What one column says: the `mark` that it proves, or else any cell that is in `doubt`."""

    mark: str | None = None
    doubt: str | None = None


def usual_mark(delimiter: str) -> str:
    """Spreadsheets separate cells with semicolons in the countries that have a decimal comma."""
    return "," if delimiter == ";" else "."


def find_clue(column: Column, figures: Figures, few_rows: bool) -> Clue:
    """A numeric column's clue. `few_rows` says that the file may be too short to judge by."""
    if figures.values and isinstance(figures.values[0], int):
        return Clue()
    has_two_readings = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}").fullmatch
    unclear: dict[str, str] = {}
    whole: list[str] = []
    for cell, bare in zip(figures.cells, figures.bare, strict=True):
        if has_two_readings(bare):
            if "," in bare and figures.unit in POINT_CURRENCIES:
                return Clue(mark=".")
            unclear[cell] = bare
        elif marks := [mark for mark in ".," if parse_number(bare, mark) is not None]:
            if len(marks) == 1:
                return Clue(mark=marks[0])
            whole.append(bare)
    return _weigh(column, unclear, whole, few_rows, figures.unit)


def _weigh(
    column: Column, unclear: Mapping[str, str], whole: Sequence[str], few_rows: bool, unit: str
) -> Clue:
    """The clue of a column whose numbers are all either whole, or unclear as 1,234 is.

    An unclear number with the usual mark is a fraction, unless something speaks against that:
    it is in euros, or the column looks like thousands, or the file is not comma-separated and has
    few rows or whole numbers beside it.
    """
    delimiter = column.sheet.delimiter
    usual = usual_mark(delimiter)
    # With fractions, a spreadsheet shows 850.000 and 1.200, or 850 and 1.2; never 850 and 1.200.
    short = bool(whole) and all(len(digits.lstrip("+-")) <= 3 for digits in whole)
    thousands = [digits for digits in unclear.values() if short and digits.endswith("0")]
    if any(usual not in digits for digits in thousands):
        return Clue(mark=usual)
    unsure = thousands or unit == "€" or (delimiter != "," and (few_rows or whole))
    for cell, digits in unclear.items():
        if unsure or usual not in digits:
            return Clue(doubt=f"{column.place(cell)}: {cell}")
    return Clue()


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
