"""Chapter 2: deciding whether each column of a file holds numbers or text.

A column is numeric when every cell is a number or a blank. One that is nearly numeric is more
likely a mistake than text, so we stop and say where, rather than learn from a thousand categories.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from math import isinf
from os import PathLike

from mlbook.files.header import INDEX
from mlbook.files.numbers import BLANK_WORDS, is_decorated_number, parse_number, unit_of
from mlbook.files.sheet import Sheet, read_sheet
from mlbook.support.cells import Cell, Kind
from mlbook.support.errors import DataError
from mlbook.support.settings import check_choice

NEARLY_ALL = 0.95
MANY_NUMBERS = 10


def read_columns(
    path: str | PathLike[str],
    encoding: str = "utf-8",
    delimiter: str | None = None,
    decimal: str | None = None,
    missing: Collection[str] = (),
    text: Collection[str] = (),
    kinds: Mapping[str, Kind | None] | None = None,
) -> dict[str, tuple[Cell, ...]]:
    """A CSV file as typed columns.

    `delimiter` and `decimal` are found from the file unless given. `missing` lists more words
    that mean a blank, and `text` lists columns to keep as text. With `kinds`, such as a fitted
    pipeline's, only those columns are read, each as the kind that it had in training.
    """
    return type_columns(read_sheet(path, encoding, delimiter), kinds, decimal, missing, text)


def type_columns(
    sheet: Sheet,
    kinds: Mapping[str, Kind | None] | None = None,
    decimal: str | None = None,
    missing: Collection[str] = (),
    text: Collection[str] = (),
) -> dict[str, tuple[Cell, ...]]:
    """The columns that `kinds` names, or all but an index. For a kind of None, the cells decide."""
    check_choice("decimal", decimal, [None, ".", ","])
    if kinds is None:
        kinds = dict.fromkeys(name for name in sheet.columns if name != INDEX)
    as_text = {sheet.find(name) for name in _listed(text)}
    sources = {name: sheet.find(name) for name in kinds}
    wanted = {name: "text" if sources[name] in as_text else kinds[name] for name in kinds}
    numeric = [sources[name] for name in kinds if wanted[name] != "text"]
    # Rows for a fitted model may be too few to show the habits of the file that it learned from.
    wary = None not in kinds.values() and sheet.delimiter != ","
    decimal = decimal or decimal_mark(sheet, numeric, wary)
    blanks = {"", *(str(word).strip() for word in _listed(missing))}
    return {name: _typed(sheet, sources[name], wanted[name], decimal, blanks) for name in kinds}


def decimal_mark(sheet: Sheet, names: Iterable[str], wary: bool = False) -> str:
    """The file's decimal mark, as proved by a cell like 0.5 that has only one reading.

    With no such cell, 1,234 is a fraction in a semicolon file and 1.234 in any other. The other
    way round they could mean either, so that is an error; and if we are `wary`, both ways are.
    """
    usual, other = (",", ".") if sheet.delimiter == ";" else (".", ",")
    other_proved, doubt = False, None
    for name in names:
        for cell in sheet.distinct[name]:
            if cell[-1:].isdigit() and (usual in cell or other in cell):
                readings = [m for m in (usual, other) if parse_number(cell, m) is not None]
                if readings == [usual]:
                    return usual
                other_proved |= readings == [other]
                if len(readings) == 2 and (wary or other in cell):
                    doubt = doubt or (name, cell)
    if other_proved:
        return other
    if doubt:
        raise DataError(
            f"{sheet.place(*doubt)}: {doubt[1]} may be thousands or a fraction; "
            "name the file's decimal mark with --decimal '.' or --decimal ','"
        )
    return usual


def _typed(
    sheet: Sheet, name: str, kind: Kind | None, decimal: str, blanks: set[str]
) -> tuple[Cell, ...]:
    cells = sheet.columns[name]
    distinct = [cell for cell in sheet.distinct[name] if cell not in blanks]
    if kind != "text":
        numbers = _as_numbers(sheet, name, distinct, decimal, insist=kind == "number")
        if numbers is not None:
            return tuple(map(numbers.get, cells))
    if len(distinct) == len(sheet.distinct[name]):
        return tuple(cells)
    return tuple([None if cell in blanks else cell for cell in cells])


def _as_numbers(
    sheet: Sheet, name: str, distinct: list[str], decimal: str, insist: bool
) -> dict[str, float] | None:
    """The number that each cell spells, or None if the column is text."""
    numbers = {cell: n for cell in distinct if (n := parse_number(cell, decimal)) is not None}
    words = [cell for cell in distinct if cell not in numbers and cell.lower() not in BLANK_WORDS]
    if words and (insist or _meant_as_numbers(sheet.columns[name], numbers, words)):
        as_text = "" if insist else f", or read the column as text (--text {name!r})"
        raise DataError(
            f"{sheet.place(name, words[0])}: {words[0][:40]!r} is not a plain number; "
            f"correct it, or name it as a blank (--missing){as_text}"
        )
    if words or not (numbers or insist):
        return None
    if any(map(isinf, numbers.values())):
        cell = next(cell for cell, number in numbers.items() if isinf(number))
        raise DataError(
            f"{sheet.place(name, cell)}: {cell[:40]!r} is infinite; correct or empty it"
        )
    if float in map(type, numbers.values()):
        return dict(zip(numbers, map(float, numbers.values()), strict=True))
    return numbers


def _meant_as_numbers(cells: list[str], numbers: Collection[str], words: list[str]) -> bool:
    """Whether nearly all cells look like numbers, or one lone word stands among many numbers."""
    decorated = set(filter(is_decorated_number, words))
    if len(words) >= MANY_NUMBERS and (unit := unit_of(words[0])):
        decorated.update(word for word in words if unit_of(word) == unit)
    if not numbers and not decorated:
        return False
    counts = Counter(cells)
    numeric = sum(counts[cell] for cell in (*numbers, *decorated))
    others = sum(counts[word] for word in words if word not in decorated)
    lone_word = len(words) == 1 and len(numbers) >= MANY_NUMBERS
    return lone_word or numeric >= NEARLY_ALL * (numeric + others)


def _listed(values: Collection[str]) -> Collection[str]:
    return values if isinstance(values, Collection) and not isinstance(values, str) else [values]
