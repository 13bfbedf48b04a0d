"""Chapter 2: a CSV file as columns of numbers, text and blanks."""

from collections.abc import Collection, Mapping
from math import isinf
from os import PathLike
from typing import NamedTuple
from unicodedata import normalize

from mlbook.files.blanks import Missing, listed, marked_numbers, markers_by_column
from mlbook.files.decimal_mark import find_decimal_mark
from mlbook.files.figures import Figures, Rule, find_figures
from mlbook.files.numbers import parse_number
from mlbook.files.sheet import Column, CsvFile, Sheet
from mlbook.support.cells import Cell, Kind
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
    header: int | str | None = None,
    units: Mapping[str, str] | None = None,
) -> dict[str, tuple[Cell, ...]]:
    """A CSV file as typed columns.

    `delimiter`, `decimal` and `header` are found from the file unless given. `missing` lists more
    values that mean a blank. `text` and `number` list columns to read so, whatever they look like.
    With a fitted pipeline's `kinds`, `missing` and `units`, only its columns are read, each as it
    was in training.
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
    decimal = decimal or find_decimal_mark(sheet, rules.values())
    typed = Typed({}, {})
    for name, rule in rules.items():
        column = sheet.column(rule.name)
        if figures := find_figures(column, rule):
            typed.columns[name] = as_numbers(column, figures, rule, decimal)
            typed.units[name] = figures.unit
        else:
            typed.columns[name] = as_text(column, rule.markers)
    return typed


def as_numbers(column: Column, figures: Figures, rule: Rule, decimal: str) -> tuple[Cell, ...]:
    """A numeric column: all ints or all floats, with None for a blank."""
    values: list[Cell] = _parsed(column, figures, rule, decimal)
    if marked := marked_numbers(rule.markers, figures.unit or rule.unit):
        values = [None if value in marked else value for value in values]
    return tuple(map(dict(zip(figures.cells, values, strict=True)).get, column.cells))


def _parsed(column: Column, figures: Figures, rule: Rule, decimal: str) -> list[float]:
    numbers = []
    for cell, digits in zip(figures.cells, figures.digits, strict=True):
        if (number := parse_number(digits, decimal)) is None:
            problem = f"does not have the file's decimal mark, {decimal!r}; write all with one mark"
            fix = "" if rule.kind else ", or name any column of codes with --text"
            raise column.error(cell, problem + fix)
        if isinf(number):
            raise column.error(cell, "is infinite; correct or empty it")
        numbers.append(number)
    return list(map(float, numbers)) if float in map(type, numbers) else numbers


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
