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

from mlbook.files.numbers import MARKS, parse_number
from mlbook.files.numeric import NumericColumn, Rule, find_numeric
from mlbook.files.sheet import TextColumn
from mlbook.support.errors import DataError

POINT_CURRENCIES = ("$", "£", "¥", "₹", "₩")
FEWEST_ROUND_NUMBERS = 3


class Evidence(NamedTuple):
    """What one numeric column says about the decimal mark."""

    mark: str | None = None  # the mark that it proves
    hint: str | None = None  # the mark that it favours
    unclear: str | None = None  # its first unclear number, and where that stands
    habit_is_safe: bool = True


def decimal_mark(delimiter: str, used: Iterable[Evidence], unused: Iterable[Evidence]) -> str:
    """The mark by proof, hints or habit, from the evidence of each numeric column.

    `unused` columns are those that nobody asked for. They may only look numeric, as the car model
    2.0 does, so their proof counts as a hint.
    """
    usual, other, unclear = usual_mark(delimiter), None, []
    for evidence in used:
        if evidence.mark == usual:
            return usual
        other = other or evidence.mark
        if evidence.unclear:
            unclear.append(evidence)
    if other:
        return other
    hints = {hint for evidence in (*unclear, *unused) if (hint := evidence.mark or evidence.hint)}
    if hints == {usual}:
        return usual
    for evidence in unclear:
        if hints or not evidence.habit_is_safe:
            raise DataError(
                f"{evidence.unclear} may be thousands or a fraction; "
                "name the file's decimal mark with --decimal '.' or --decimal ','"
            )
    return hints.pop() if len(hints) == 1 else usual


def usual_mark(delimiter: str) -> str:
    """Spreadsheets separate cells with semicolons in the countries that have a decimal comma."""
    return "," if delimiter == ";" else "."


def find_evidence(numeric: NumericColumn, few_rows: bool) -> Evidence:
    """A numeric column's evidence. `few_rows` says that the file may be too short to judge by."""
    is_unclear = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}(e\d)?").fullmatch
    column, unit = numeric.column, numeric.unit
    unclear, whole = {}, []
    for cell, digits in zip(numeric.cells, numeric.digits, strict=True):
        if digits.isdigit():
            whole.append(digits)
        elif is_unclear(digits):
            if "," in digits and unit in POINT_CURRENCIES and not cell.endswith(unit):
                return Evidence(mark=".")
            unclear[digits] = cell
        elif mark := _only_mark(digits):
            return Evidence(mark=mark)
        else:
            whole.append(digits)
    if not unclear:
        return Evidence()
    first = next(iter(unclear.values()))
    return Evidence(
        hint=_hint(unclear, whole, unit),
        unclear=f"{column.place(first)}: {first}",
        habit_is_safe=_is_habit_safe(unclear, whole, column.sheet.delimiter, few_rows),
    )


def _only_mark(digits: str) -> str | None:
    """The mark with which the digits are a number, if there is just one."""
    marks = [mark for mark in MARKS if parse_number(digits, mark) is not None]
    return marks[0] if len(marks) == 1 else None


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


def evidence_if_numeric(column: TextColumn) -> Evidence | None:
    """The evidence of a column that nobody asked for, or None if it is not all numbers."""
    try:
        numeric = find_numeric(column, Rule(column.name, "number"))
    except DataError:
        return None
    return find_evidence(numeric, few_rows=True) if numeric else None
