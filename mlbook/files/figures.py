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
from mlbook.files.numbers import BLANK_WORDS, CURRENCIES, UNITS, Amount, split_unit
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
    """A numeric column's distinct `cells`, less the blanks, and their `digits` without the unit."""

    cells: list[str]
    digits: list[str]
    unit: str = ""
    plain: Mapping[str, list[float]] = {}  # their values by decimal mark, where known already


def find_figures(column: Column, rule: Rule) -> Figures | None:
    """The column's figures, or None if it is text."""
    if rule.kind == "text":
        return None
    if column.cells and not rule.markers and (plain := plain_numbers(column.distinct)):
        return Figures(column.distinct, column.distinct, plain=plain)
    must_be_numbers, blanks = rule.kind == "number", {"", *rule.markers}
    distinct = dict.fromkeys(column.distinct)
    cells = [cell for cell in distinct if cell not in blanks and cell.lower() not in BLANK_WORDS]
    if not cells:
        return Figures([], []) if must_be_numbers else None
    if plain := plain_numbers(cells):
        return Figures(cells, cells, plain=plain)
    if must_be_numbers and all(cell.lower() in TRUTH_VALUES for cell in cells):
        return Figures(cells, [TRUTH_VALUES[cell.lower()] for cell in cells])
    amounts, unit = _amounts(cells, rule, most_words=1 + (1 - NEARLY_ALL) * len(column.cells))
    words = [cell for cell in cells if cell not in amounts]
    if not must_be_numbers and _is_text(column, amounts, words):
        return None
    if words:
        raise _refusal(column, rule, words[0], "is not a plain number; correct it")
    _check_one_unit(column, rule, amounts, unit)
    return Figures(cells, [amounts[cell].digits for cell in cells], unit)


def _amounts(cells: list[str], rule: Rule, most_words: float) -> tuple[dict[str, Amount], str]:
    """The cells that are numbers, and their unit. Past `most_words` others, we need not go on."""
    found = {}
    for n_seen, cell in enumerate(cells, start=1):
        if amount := split_unit(cell):
            found[cell] = amount
        elif n_seen - len(found) > most_words:
            break
    unit = _commonest_unit(found, len(cells), rule.unit)
    units = {"", unit, *UNITS}
    return {cell: amount for cell, amount in found.items() if amount.unit in units}, unit


def _commonest_unit(amounts: Mapping[str, Amount], n_cells: int, known: str | None) -> str:
    """The column's unit, or "". The A of seat 12A is none, so an unfamiliar word needs support.

    It must follow many different numbers, or follow every cell's number after a space.
    """
    for unit, count in Counter(unit for _, unit in amounts.values() if unit).most_common():
        is_word = unit[0].isalpha() and unit not in ("st", "nd", "rd", "th")
        spaced = count == n_cells and all(c.removesuffix(unit)[-1].isspace() for c in amounts)
        if unit == known or unit in UNITS or (is_word and (count >= MANY_NUMBERS or spaced)):
            return unit
    return ""


def _is_text(column: Column, numbers: Collection[str], words: list[str]) -> bool:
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
    """Whether the digits are labels rather than amounts, as 02116 is, or (1), (2) and (3)."""
    if all(cell[0] == "(" and cell[1:-1].isdigit() for cell in numbers):
        return True
    return all(map(str.isdigit, numbers)) and any(c[0] == "0" and len(c) > 1 for c in numbers)


def _check_one_unit(column: Column, rule: Rule, amounts: Mapping[str, Amount], unit: str) -> None:
    """Refuse two units. A zero needs none, and nor does money: 5 and $5 are the same amount."""
    if not unit:
        return
    example = next(cell for cell, amount in amounts.items() if amount.unit == unit)
    if rule.unit not in (None, unit) and (rule.unit or unit not in CURRENCIES):
        expected = f"in {rule.unit!r}" if rule.unit else "with no unit"
        raise _refusal(column, rule, example, f"should be a number {expected}; convert it")
    for cell, (digits, own) in amounts.items():
        needs_none = unit in CURRENCIES or not digits.strip("0.,")
        if own != unit and (own or not needs_none):
            problem = f"and {example[:40]!r} are in different units; write all in one"
            raise _refusal(column, rule, cell, problem)


def _refusal(column: Column, rule: Rule, cell: str, problem: str) -> DataError:
    """An error about one cell, with the options that would get past it."""
    if len(cell) <= 40:
        problem += f", or name it as a blank (--missing {as_argument(f'{rule.name}={cell}')})"
    if rule.kind != "number":
        problem += f", or read the column as text (--text {rule.name!r})"
    return column.error(cell, problem)
