"""Chapter 2: deciding whether a column holds numbers or text.

A column is numeric when every cell is a number or a blank, and the numbers agree on their unit.
One that is nearly numeric is more likely a mistake than text, so we stop and say where, rather
than learn from a thousand categories.

Nothing here depends on the decimal mark, so that only numeric columns have a say in that.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from mlbook.files.blanks import as_argument
from mlbook.files.numbers import BLANK_WORDS, CURRENCIES, UNITS, split_unit
from mlbook.files.sheet import Column
from mlbook.shortcuts.plain_numbers import plain_numbers
from mlbook.support.cells import Kind
from mlbook.support.errors import DataError

NEARLY_ALL = 0.95
MANY_NUMBERS = 10
TRUTH_VALUES = {"false": "0", "true": "1", "0": "0", "1": "1"}


class Rule(NamedTuple):
    """How to read one column. With no `kind` or `unit`, the cells decide it."""

    name: str
    kind: Kind | None = None
    markers: tuple[str, ...] = ()
    unit: str | None = None


class Figures(NamedTuple):
    """A numeric column's distinct cells, less the blanks, and the same without their unit."""

    cells: list[str]
    bare: list[str]
    unit: str = ""
    values: list[float] | None = None  # as read with a decimal point, if that is known already


def find_figures(column: Column, rule: Rule) -> Figures | None:
    """The column's figures, or None if it is text."""
    if rule.kind == "text":
        return None
    if not rule.markers and (values := plain_numbers(column.distinct)):
        return Figures(column.distinct, column.distinct, values=values)
    must_be_numbers, blanks = rule.kind == "number", {"", *rule.markers}
    distinct = dict.fromkeys(column.distinct)
    cells = [cell for cell in distinct if cell not in blanks and cell.lower() not in BLANK_WORDS]
    if not cells:
        return Figures([], []) if must_be_numbers else None
    if values := plain_numbers(cells):
        return Figures(cells, cells, values=values)
    if must_be_numbers and all(cell.lower() in TRUTH_VALUES for cell in cells):
        return Figures(cells, [TRUTH_VALUES[cell.lower()] for cell in cells])
    return _figures_as_shown(column, rule, cells)


def _figures_as_shown(column: Column, rule: Rule, cells: list[str]) -> Figures | None:
    """The figures of a column that has more than digits in it: units, brackets or words."""
    must_be_numbers = rule.kind == "number"
    parts = _split_units(cells, most_words=1 + (1 - NEARLY_ALL) * len(column.cells))
    unit = _commonest_unit(parts, len(cells), rule.unit)
    numbers = {c: part for c, part in parts.items() if part[1] in ("", unit) or part[1] in UNITS}
    if not must_be_numbers and _are_codes(numbers):
        return None
    if words := [cell for cell in cells if cell not in numbers]:
        if must_be_numbers or _nearly_numeric(column.cells, numbers, words):
            raise _refusal(column, rule, words[0], "is not a plain number; correct it")
        return None
    _check_one_unit(column, rule, numbers, unit)
    return Figures(cells, [numbers[cell][0] for cell in cells], unit)


def _split_units(cells: list[str], most_words: float) -> dict[str, tuple[str, str]]:
    """Each number's digits and unit. Past `most_words` other cells, there is no need to go on."""
    parts = {}
    for n_seen, cell in enumerate(cells, start=1):
        if part := split_unit(cell):
            parts[cell] = part
        elif n_seen - len(parts) > most_words:
            break
    return parts


def _commonest_unit(parts: Mapping[str, tuple[str, str]], n_cells: int, known: str | None) -> str:
    """The column's unit, or "". The A of seat 12A is none, so an unfamiliar word needs support.

    It must follow many different numbers, or follow every cell's number after a space.
    """
    for unit, count in Counter(unit for _, unit in parts.values() if unit).most_common():
        is_word = unit[0].isalpha() and unit not in ("st", "nd", "rd", "th")
        spaced = count == n_cells and all(cell.removesuffix(unit)[-1].isspace() for cell in parts)
        if unit == known or unit in UNITS or (is_word and (count >= MANY_NUMBERS or spaced)):
            return unit
    return ""


def _are_codes(numbers: Mapping[str, tuple[str, str]]) -> bool:
    """Whether the digits are labels rather than amounts, as 02116 is, or (1), (2) and (3)."""
    if all(cell[0] == "(" and cell[1:-1].isdigit() for cell in numbers):
        return True
    return all(map(str.isdigit, numbers)) and any(c[0] == "0" and len(c) > 1 for c in numbers)


def _nearly_numeric(cells: list[str], numbers: Collection[str], words: list[str]) -> bool:
    """Whether nearly all cells are numbers, or one lone word stands among many numbers."""
    counts = Counter(cells)
    numeric, others = sum(counts[c] for c in numbers), sum(counts[word] for word in words)
    lone_word = len(words) == 1 and len(numbers) >= MANY_NUMBERS
    return lone_word or numeric >= NEARLY_ALL * (numeric + others)


def _check_one_unit(
    column: Column, rule: Rule, numbers: Mapping[str, tuple[str, str]], unit: str
) -> None:
    """Refuse two units. A zero needs none, and nor does money: 5 and $5 are the same amount."""
    if not unit:
        return
    example = next(cell for cell, (_, own) in numbers.items() if own == unit)
    if rule.unit not in (None, unit) and (rule.unit or unit not in CURRENCIES):
        expected = f"in {rule.unit!r}" if rule.unit else "with no unit"
        raise _refusal(column, rule, example, f"should be a number {expected}; convert it")
    for cell, (bare, own) in numbers.items():
        if own != unit and (own or (unit not in CURRENCIES and bare.strip("0.,"))):
            problem = f"and {example[:40]!r} are in different units; write all in one"
            raise _refusal(column, rule, cell, problem)


def _refusal(column: Column, rule: Rule, cell: str, problem: str) -> DataError:
    as_blank = f", or name it as a blank (--missing {as_argument(f'{rule.name}={cell}')})"
    as_text = f", or read the column as text (--text {rule.name!r})"
    return DataError(
        f"{column.place(cell)}: {cell[:40]!r} {problem}"
        f"{as_blank * (len(cell) <= 40)}{as_text * (rule.kind != 'number')}"
    )
