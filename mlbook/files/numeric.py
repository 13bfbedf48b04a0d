"""Chapter 2: deciding whether a column holds numbers or text.

A column is numeric when every cell is a number or a blank, and the numbers agree on their unit.
One that is nearly numeric is more likely a mistake than text, so we stop and say where, rather
than learn from a thousand categories.

Nothing here depends on the decimal mark, so that only numeric columns have a say in that.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from shlex import quote
from typing import NamedTuple

from mlbook.files.numbers import (
    BLANK_WORDS,
    CURRENCIES,
    MARKS,
    STOPWATCH,
    UNITS,
    Amount,
    plain_numbers,
    split_unit,
)
from mlbook.files.sheet import TextColumn
from mlbook.support.cells import Kind
from mlbook.support.errors import DataError

NEARLY_ALL = 0.95
MANY_NUMBERS = 10
SAMPLE_CELLS = 200
MOST_MARKERS = 8  # that one message suggests
TIME_OF_DAY = re.compile(r"([01]?\d|2[0-4]):\d\d(:.*)?")
WITH_A_LETTER = re.compile(r"[-+]?[\d.,]+[A-Za-z]")
USUAL_BLANKS = ("NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null", "?")  # of the `BLANK_WORDS`
TRUTH_VALUES = {"false": "0", "true": "1", "0": "0", "1": "1"}


class Rule(NamedTuple):
    """How to read one column. With no `kind` or `unit`, the cells decide it."""

    name: str
    kind: Kind | None = None
    markers: tuple[str, ...] = ()
    unit: str | None = None


class NumericColumn(NamedTuple):
    """A numeric column, its `cells` but for blanks, and each one's `digits` without the `unit`.

    A cell that is repeated in the column may stand only once in `cells`.

    `plain` holds their numbers, if all were simple enough to read at once with `plain_mark`.
    """

    column: TextColumn
    cells: Sequence[str]
    digits: Sequence[str]
    unit: str = ""
    plain: list[float] | None = None
    plain_mark: str | None = None


def find_numeric(column: TextColumn, rule: Rule) -> NumericColumn | None:
    """The column as digits and a unit, or None if it is text."""
    if rule.kind == "text":
        return None
    if not rule.markers and _seldom_repeats(column) and (plain := _plain(column, column.cells)):
        return plain
    blanks = {"", *rule.markers}
    distinct = dict.fromkeys(column.cells)
    for blank in (*blanks, *USUAL_BLANKS):  # these need not stop the quick reading
        distinct.pop(blank, None)
    if plain := _plain(column, list(distinct)):
        return plain
    cells = [cell for cell in distinct if cell.lower() not in BLANK_WORDS]
    if any(marker.startswith("*") for marker in rule.markers):
        cells = [cell for cell in cells if _unit_marker(cell) not in blanks]
    if rule.kind == "number" and all(cell.lower() in TRUTH_VALUES for cell in cells):
        return NumericColumn(column, cells, [TRUTH_VALUES[cell.lower()] for cell in cells])
    return _with_unit(column, cells, rule)


def _seldom_repeats(column: TextColumn) -> bool:
    """Whether it seems quicker to read every cell than to pick out the different ones first."""
    sample = column.cells[:SAMPLE_CELLS]
    return len(set(sample)) >= NEARLY_ALL * len(sample)


def _plain(column: TextColumn, cells: Sequence[str]) -> NumericColumn | None:
    """The column, if these cells of it can all be read at once."""
    for mark in MARKS:
        if numbers := plain_numbers(cells, mark):
            return NumericColumn(column, cells, cells, plain=numbers, plain_mark=mark)
    return None


def _with_unit(column: TextColumn, cells: list[str], rule: Rule) -> NumericColumn | None:
    """The column, by reading each of its different `cells` as a number that may have a unit."""
    amounts, unit = _amounts(cells, rule, most_words=1 + (1 - NEARLY_ALL) * len(column.cells))
    words = [cell for cell in cells if cell not in amounts]
    if rule.kind != "number" and _is_text(column, amounts, words):
        return None
    strays = _in_other_units(amounts, unit)
    markers = [_unit_marker(cell) for cell in words + strays]
    if words:
        raise _refusal(column, rule, words[0], "is not a plain number; correct it", markers)
    example = next((cell for cell in cells if amounts[cell].unit == unit), "")
    if unit and rule.unit not in (None, unit) and (rule.unit or unit not in CURRENCIES):
        expected = f"in {rule.unit!r}" if rule.unit else "with no unit"
        problem = f"should be a number {expected}; convert it"
        raise _refusal(column, rule, example, problem, [_unit_marker(example)])
    if strays:
        problem = f"and {example[:40]!r} are in different units; write all in one"
        raise _refusal(column, rule, strays[0], problem, markers)
    return NumericColumn(
        column, list(amounts), [amount.digits for amount in amounts.values()], unit
    )


def _amounts(cells: list[str], rule: Rule, most_words: float) -> tuple[dict[str, Amount], str]:
    """The cells that are numbers, and their unit. Past `most_words` others, we need not go on."""
    found = {}
    for n_seen, cell in enumerate(cells, start=1):
        if amount := split_unit(cell):
            found[cell] = amount
        elif n_seen - len(found) > most_words:
            break
    counts = Counter(unit for _, unit in found.values() if unit)
    unit = next((u for u, n in counts.most_common() if _is_unit(u, n, cells, rule)), "")
    units = {"", unit, *UNITS}
    return {cell: amount for cell, amount in found.items() if amount.unit in units}, unit


def _is_unit(unit: str, count: int, cells: list[str], rule: Rule) -> bool:
    """Whether what `count` cells end in is a unit. The A of seat 12A is none.

    An unfamiliar word must follow every number after a space. But in a column that has to hold
    numbers, of no given unit, whatever most cells end in will do.
    """
    if unit == rule.unit or unit in UNITS:
        return True
    if unit == STOPWATCH:
        return rule.kind == "number" or sum(bool(TIME_OF_DAY.fullmatch(c)) for c in cells) < count
    if rule.kind == "number" and rule.unit is None:
        return count >= len(cells) / 2
    spaced = count == len(cells) and all(c.removesuffix(unit)[-1].isspace() for c in cells)
    return spaced and unit[0].isalpha()


def _is_text(column: TextColumn, numbers: Collection[str], words: list[str]) -> bool:
    """Whether a column with these different numbers and words is text, and not just mistyped."""
    if not numbers or _are_codes(numbers):
        return True
    if len(words) == 1 and len(numbers) >= MANY_NUMBERS:
        return False
    if all(word[0] == "#" and word[-1] in "!?#" for word in words):  # none, or #DIV/0! and its kin
        return False
    counts = Counter(column.cells)
    n_numbers, n_words = (sum(counts[cell] for cell in cells) for cells in (numbers, words))
    return n_numbers < NEARLY_ALL * (n_numbers + n_words)


def _are_codes(numbers: Collection[str]) -> bool:
    """Whether the digits are labels rather than amounts, as 02116 and 0101D are, or (1) and (2).

    We say the same of digits with one letter joined on, for 5g may be no weight and 80K is not 80.
    """
    not_zero = [cell for cell in numbers if cell.strip("0.,")]
    if not_zero and all(map(WITH_A_LETTER.fullmatch, not_zero)):
        return True
    if all(cell[0] == "(" and cell[1:-1].isdigit() for cell in numbers):
        return True
    plain = all(cell.isascii() and cell.isalnum() for cell in numbers)
    return plain and any(cell[0] == "0" and cell[1:2].isdigit() for cell in numbers)


def _in_other_units(amounts: Mapping[str, Amount], unit: str) -> list[str]:
    """The cells without the unit. A zero needs none, and nor does money: 5 and $5 are the same."""
    return [
        cell
        for cell, (digits, own) in amounts.items()
        if own != unit and (own or (unit not in CURRENCIES and digits.strip("0.,")))
    ]


def _unit_marker(cell: str) -> str:
    """The marker for every number in this cell's unit, such as "*lb". With no unit, the cell."""
    amount = split_unit(cell)
    return f"*{amount.unit}" if amount and amount.unit else cell


def _refusal(
    column: TextColumn, rule: Rule, cell: str, problem: str, markers: list[str]
) -> DataError:
    """An error about one cell, with the options that would get past all such cells."""
    options = [f"--missing {quote(f'{rule.name}={m}')}" for m in dict.fromkeys(markers)]
    if len(options) <= MOST_MARKERS and max(map(len, markers)) <= 40:
        problem += f", or name such cells as blanks ({' '.join(options)})"
    if rule.kind != "number":
        problem += f", or read the column as text (--text {rule.name!r})"
    return column.error(cell, problem)
