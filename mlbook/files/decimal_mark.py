"""Chapter 2: deciding whether a file writes one and a half as 1.5 or as 1,5.

A file uses one mark throughout. Its delimiter has a usual one: the comma goes with semicolons, and
the point with anything else. Only a number like 1,234 or 1.234 is unclear, because it has a
reading with either mark. The first of these that applies decides:

1. Proof. A number with only one reading, such as 0.5, 7,25 or $1,200, gives the mark.
2. Hints (`_hint`). We take the usual mark if all favour it, and ask if any favours the other.
3. Habit. We take the usual mark where `_is_habit_safe`, and otherwise we ask.
"""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from mlbook.files.figures import Figures, Rule, find_figures
from mlbook.files.numbers import MARKS, parse_number
from mlbook.files.sheet import Column
from mlbook.support.errors import DataError

POINT_CURRENCIES = ("$", "£", "¥", "₹", "₩")
FEWEST_ROUND_NUMBERS = 3


class Clue(NamedTuple):
    """What one numeric column says about the decimal mark."""

    mark: str | None = None  # the mark that it proves
    hint: str | None = None  # the mark that it favours
    unclear: str | None = None  # its first unclear number, and where that stands
    habit_is_safe: bool = True


def decimal_mark(delimiter: str, clues: Iterable[Clue], asides: Iterable[Clue]) -> str:
    """The mark by proof, hints or habit.

    `asides` come from columns that nobody asked for. Those may only look numeric, as the car model
    2.0 does, so their proof counts as a hint.
    """
    usual, other, unclear = usual_mark(delimiter), None, []
    for clue in clues:
        if clue.mark == usual:
            return usual
        other = other or clue.mark
        if clue.unclear:
            unclear.append(clue)
    if other:
        return other
    hints = {hint for clue in (*unclear, *asides) if (hint := clue.mark or clue.hint)}
    if hints == {usual}:
        return usual
    for clue in unclear:
        if hints or not clue.habit_is_safe:
            raise DataError(
                f"{clue.unclear} may be thousands or a fraction; "
                "name the file's decimal mark with --decimal '.' or --decimal ','"
            )
    return hints.pop() if len(hints) == 1 else usual


def usual_mark(delimiter: str) -> str:
    """Spreadsheets separate cells with semicolons in the countries that have a decimal comma."""
    return "," if delimiter == ";" else "."


def find_clue(figures: Figures, few_rows: bool) -> Clue:
    """A numeric column's clue. `few_rows` says that the file may be too short to judge by."""
    is_unclear = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}(e\d)?").fullmatch
    column, unit, unclear, whole = figures.column, figures.unit, {}, []
    for cell, digits in zip(figures.cells, figures.digits, strict=True):
        if digits.isdigit():
            whole.append(digits)
        elif is_unclear(digits):
            if "," in digits and unit in POINT_CURRENCIES and not cell.endswith(unit):
                return Clue(mark=".")
            unclear[digits] = cell
        elif len(marks := [m for m in MARKS if parse_number(digits, m) is not None]) == 1:
            return Clue(mark=marks[0])
        else:
            whole.append(digits)
    if not unclear:
        return Clue()
    first = next(iter(unclear.values()))
    return Clue(
        hint=_hint(unclear, whole, unit),
        unclear=f"{column.place(first)}: {first}",
        habit_is_safe=_is_habit_safe(unclear, whole, column.sheet.delimiter, few_rows),
    )


def _hint(unclear: Collection[str], whole: Collection[str], unit: str) -> str | None:
    """The mark that a column of unclear and whole numbers favours.

    Euros favour the comma. And 850 beside 1,200 shows thousands, by its final zero: fractions
    would be written 850.000 and 1.200, or 850 and 1.2.
    """
    if whole and all(len(digits.lstrip("+-")) <= 3 for digits in whole):
        for digits in unclear:
            if digits.endswith("0"):
                return "." if "," in digits else ","
    return "," if unit == "€" else None


def _is_habit_safe(
    unclear: Collection[str], whole: Collection[str], delimiter: str, few_rows: bool
) -> bool:
    """Whether unclear numbers may be taken for fractions, written with the usual mark.

    Between commas they may. Tabs and semicolons are used with both marks, so with those we need
    more than a few rows, no whole numbers, and not all to be round, as 45.000 and 52.500 are.
    """
    if any(usual_mark(delimiter) not in digits for digits in unclear):
        return False
    are_round = len(unclear) >= FEWEST_ROUND_NUMBERS and all(d.endswith("0") for d in unclear)
    return delimiter == "," or not (few_rows or whole or are_round)


def clue_if_numeric(column: Column) -> Clue | None:
    """The clue of a column that nobody asked for, or None if it is not all numbers."""
    try:
        figures = find_figures(column, Rule(column.name, "number"))
    except DataError:
        return None
    return figures and find_clue(figures, few_rows=True)
