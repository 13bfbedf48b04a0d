"""Chapter 2: a CSV file as columns of numbers, text and blanks."""

from collections.abc import Collection, Mapping
from math import isinf
from os import PathLike
from typing import NamedTuple
from unicodedata import normalize

from mlbook.files.blanks import Missing, listed, marked_numbers, markers_by_column
from mlbook.files.decimal_mark import decimal_mark, find_clue
from mlbook.files.figures import Figures, Rule, find_figures
from mlbook.files.numbers import parse_number
from mlbook.files.sheet import CsvFile, Sheet
from mlbook.support.cells import Cell, Kind
from mlbook.support.errors import DataError
from mlbook.support.settings import check_choice


class Typed(NamedTuple):
    """Typed columns, and the unit that was taken off each numeric one, or ""."""

    columns: dict[str, tuple[Cell, ...]]
    units: dict[str, str]


def read_columns(
    path: str | PathLike[str],
    encoding: str = "utf-8",
    delimiter: str | None = None,
    decimal: str | None = None,
    missing: Missing = (),
    text: Collection[str] = (),
    kinds: Mapping[str, Kind | None] | None = None,
    number: Collection[str] = (),
    header: bool | None = None,
    units: Mapping[str, str] | None = None,
) -> dict[str, tuple[Cell, ...]]:
    """A CSV file as typed columns.

    `delimiter` and `decimal` are found from the file unless given, and `header=False` says that
    it has no line of names. `missing` lists more values that mean a blank. `text` and `number`
    list columns to read so, whatever they look like. With a fitted pipeline's `kinds`, `missing`
    and `units`, only its columns are read, each as it was in training.
    """
    file = CsvFile(path, encoding, delimiter, header)
    rules = rules_for(file, kinds, missing, text, number, units)
    return type_columns(file.whole(), rules, decimal).columns


def rules_for(
    file: CsvFile,
    kinds: Mapping[str, Kind | None] | None = None,
    missing: Missing = (),
    text: Collection[str] = (),
    number: Collection[str] = (),
    units: Mapping[str, str] | None = None,
) -> dict[str, Rule]:
    """A rule for each column that `kinds` names, or else for all."""
    if kinds is None:
        kinds = dict.fromkeys(file.names)
    elif isinstance(missing, Mapping):  # a pipeline also has markers for its target
        missing = {name: words for name, words in missing.items() if name in kinds}
    markers = markers_by_column(missing, file.names, file.path)
    asked: dict[str, Kind] = {file.find(name): "number" for name in listed(number)}
    asked |= {file.find(name): "text" for name in listed(text)}
    rules = {}
    for name, kind in kinds.items():
        own = file.find(name)
        rules[name] = Rule(own, asked.get(own, kind), markers.get(own, ()), (units or {}).get(name))
    return rules


def type_columns(sheet: Sheet, rules: Mapping[str, Rule], decimal: str | None = None) -> Typed:
    """The column for each rule, as numbers if it has figures and otherwise as text."""
    check_choice("decimal", decimal, [None, ".", ","])
    numeric = {name: found for name, rule in rules.items() if (found := find_figures(sheet, rule))}
    if decimal is None:
        for_a_model = all(rule.kind for rule in rules.values())
        clues = [find_clue(sheet, rules[n].name, f, for_a_model) for n, f in numeric.items()]
        decimal = decimal_mark(sheet.delimiter, clues)
    columns = {
        name: as_numbers(sheet, rule, numeric[name], decimal)
        if name in numeric
        else as_text(sheet, rule)
        for name, rule in rules.items()
    }
    return Typed(columns, {name: figures.unit for name, figures in numeric.items()})


def as_numbers(sheet: Sheet, rule: Rule, figures: Figures, decimal: str) -> tuple[Cell, ...]:
    """A numeric column: all ints or all floats, with None for a blank."""
    values = figures.values if decimal == "." else None
    if values is None:
        pairs = zip(figures.cells, figures.bare, strict=True)
        values = [_number(sheet, rule.name, cell, bare, decimal) for cell, bare in pairs]
        if float in map(type, values):
            values = list(map(float, values))
    numbers = dict(zip(figures.cells, values, strict=True))
    if marked := marked_numbers(rule.markers):
        numbers = {cell: number for cell, number in numbers.items() if number not in marked}
    return tuple(map(numbers.get, sheet.columns[rule.name]))


def _number(sheet: Sheet, name: str, cell: str, bare: str, decimal: str) -> float:
    number = parse_number(bare, decimal)
    if number is None:
        problem = f"does not have the file's decimal mark, {decimal!r}; write all with one mark"
    elif isinf(number):
        problem = "is infinite; correct or empty it"
    else:
        return number
    raise DataError(f"{sheet.place(name, cell)}: {cell[:40]!r} {problem}")


def as_text(sheet: Sheet, rule: Rule) -> tuple[Cell, ...]:
    """A text column, with None for a blank.

    Unicode has two ways to write é. Where a column has both, they become the one that came first.
    """
    cells, distinct = sheet.columns[rule.name], sheet.distinct[rule.name]
    changes: dict[str, Cell] = {}
    if not "".join(distinct).isascii():
        first: dict[str, str] = {}
        changes = {cell: first.setdefault(normalize("NFC", cell), cell) for cell in distinct}
    changes |= dict.fromkeys({"", *rule.markers}.intersection(distinct))
    return tuple(map(changes.get, cells, cells) if changes else cells)
