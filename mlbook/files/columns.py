"""Chapter 2: a CSV file as columns of numbers, text and blanks."""

from collections.abc import Collection, Iterator, Mapping
from math import isinf
from os import PathLike
from typing import NamedTuple
from unicodedata import normalize

from mlbook.files.blanks import Missing, listed, marked_numbers, markers_by_column
from mlbook.files.decimal_mark import MARKS, Clue, decimal_mark, find_clue
from mlbook.files.figures import Figures, Rule, find_figures
from mlbook.files.numbers import parse_number
from mlbook.files.sheet import Column, CsvFile, Sheet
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
    decimal = decimal or decimal_mark(sheet.delimiter, _clues(sheet, rules.values()))
    typed = Typed({}, {})
    for name, rule in rules.items():
        column = sheet.column(rule.name)
        if figures := find_figures(column, rule):
            typed.columns[name] = as_numbers(column, figures, rule.markers, decimal)
            typed.units[name] = figures.unit
        else:
            typed.columns[name] = as_text(column, rule.markers)
    return typed


def _clues(sheet: Sheet, rules: Collection[Rule]) -> Iterator[Clue]:
    """What each numeric column says about the decimal mark, worked out only when asked for."""
    for_a_model = all(rule.kind for rule in rules)
    for rule in rules:
        if sheet.stores[rule.name].has_any(MARKS):
            column = sheet.column(rule.name)
            if figures := find_figures(column, rule):
                yield find_clue(column, figures, few_rows=for_a_model)


def as_numbers(
    column: Column, figures: Figures, markers: Collection[str], decimal: str
) -> tuple[Cell, ...]:
    """A numeric column: all ints or all floats, with None for a blank."""
    values: list[Cell] | None = figures.values
    if values is None or (decimal == "," and isinstance(values[0], float)):
        pairs = zip(figures.cells, figures.bare, strict=True)
        values = [_number(column, cell, bare, decimal) for cell, bare in pairs]
        if float in map(type, values):
            values = list(map(float, values))
    if marked := marked_numbers(markers):
        values = [None if value in marked else value for value in values]
    if len(values) == len(column.cells):  # there is a value for each row already
        return tuple(values)
    return tuple(map(dict(zip(figures.cells, values, strict=True)).get, column.cells))


def _number(column: Column, cell: str, bare: str, decimal: str) -> float:
    number = parse_number(bare, decimal)
    if number is None:
        problem = f"does not have the file's decimal mark, {decimal!r}; write all with one mark"
    elif isinf(number):
        problem = "is infinite; correct or empty it"
    else:
        return number
    raise DataError(f"{column.place(cell)}: {cell[:40]!r} {problem}")


def as_text(column: Column, markers: Collection[str]) -> tuple[Cell, ...]:
    """A text column, with None for a blank.

    Unicode has two ways to write é. Where a column has both, they become the one that came first.
    """
    cells, distinct = column.cells, column.distinct
    changes: dict[str, Cell] = {}
    if not "".join(distinct).isascii():
        first: dict[str, str] = {}
        changes = {cell: first.setdefault(normalize("NFC", cell), cell) for cell in distinct}
    changes |= dict.fromkeys({"", *markers}.intersection(distinct))
    return tuple(map(changes.get, cells, cells) if changes else cells)
