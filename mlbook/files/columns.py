"""Chapter 2: a CSV file as columns of numbers, text and blanks."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import isinf
from os import PathLike
from typing import Any, NamedTuple
from unicodedata import normalize

from mlbook.files.blanks import Missing, marked_numbers, markers_by_column
from mlbook.files.decimal_mark import clue_if_numeric, decimal_mark, find_clue
from mlbook.files.figures import Figures, Rule, find_figures
from mlbook.files.numbers import parse_number
from mlbook.files.sheet import CsvFile, Sheet
from mlbook.support.cells import Cell, Kind, as_list
from mlbook.support.settings import check_choice


class Typed(NamedTuple):
    """Typed columns, and the rule by which each was read, with any unit that was taken off it."""

    columns: dict[str, tuple[Cell, ...]]
    rules: dict[str, Rule]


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
    skip_lines: int | str | None = None,
) -> Typed:
    """A CSV file as typed columns.

    `delimiter`, `decimal` and `header` are found from the file unless given. `missing` lists more
    values that mean a blank. `text` and `number` list columns to read so, whatever they look like.
    With a fitted pipeline's `kinds`, `missing` and `units`, only its columns are read, each as it
    was in training. `skip_lines`, such as 2 or "2-3", are left out.
    """
    file = CsvFile(path, encoding, delimiter, header, skip_lines)
    rules = rules_for(file, kinds, missing, text, number, units)
    return type_columns(file.whole(), rules, decimal)


def rules_for(
    file: CsvFile,
    kinds: Mapping[str, Kind | None] | None,
    missing: Missing,
    text: Collection[str],
    number: Collection[str] = (),
    units: Mapping[str, str] | None = None,
) -> dict[str, Rule]:
    """A rule for each column that `kinds` names, or else for all."""
    if kinds is None:
        kinds = dict.fromkeys(file.names)
    elif isinstance(missing, Mapping):  # a pipeline also has markers for its target
        missing = {name: words for name, words in missing.items() if name in kinds}
    markers = markers_by_column(missing, file.names, file.path)
    asked: dict[str, Kind] = {file.find(name): "number" for name in as_list(number)}
    asked |= {file.find(name): "text" for name in as_list(text)}
    rules = {}
    for name, kind in kinds.items():
        own = file.find(name)
        rules[name] = Rule(own, asked.get(own, kind), markers.get(own, ()), (units or {}).get(name))
    return rules


def type_columns(sheet: Sheet, rules: Mapping[str, Rule], decimal: str | None = None) -> Typed:
    """The column for each rule, as numbers if it has figures and otherwise as text."""
    check_choice("decimal", decimal, [None, ".", ","])
    found = {name: find_figures(sheet.column(rule.name), rule) for name, rule in rules.items()}
    numeric = {name: figures for name, figures in found.items() if figures}
    for_a_model = all(rule.kind for rule in rules.values())
    clues = (find_clue(figures, few_rows=for_a_model) for figures in numeric.values())
    unread = map(sheet.column, sheet.cells.keys() - {rule.name for rule in rules.values()})
    asides = filter(None, map(clue_if_numeric, unread))
    mark = decimal or decimal_mark(sheet.delimiter, clues, asides)
    columns = {
        name: as_numbers(numeric[name], rule, mark) if name in numeric else as_text(sheet, rule)
        for name, rule in rules.items()
    }
    units = {name: rules[name]._replace(unit=figures.unit) for name, figures in numeric.items()}
    return Typed(columns, {**rules, **units})


def as_numbers(figures: Figures, rule: Rule, decimal: str) -> tuple[Cell, ...]:
    """A numeric column: all ints or all floats, with None for a blank."""
    if figures.plain and figures.plain_mark == decimal:
        numbers = figures.plain
    else:
        numbers = _parsed(figures, rule, decimal)
    marked = marked_numbers(rule.markers, figures.unit or rule.unit)
    if len(numbers) == len(figures.column.cells) and not marked:  # every cell has its own
        return tuple(numbers)
    by_cell = dict(zip(figures.cells, numbers, strict=True))
    if marked:
        by_cell = {cell: number for cell, number in by_cell.items() if number not in marked}
    return tuple(map(by_cell.get, figures.column.cells))


def _parsed(figures: Figures, rule: Rule, decimal: str) -> list[float]:
    numbers = []
    for cell, digits in zip(figures.cells, figures.digits, strict=True):
        if (number := parse_number(digits, decimal)) is None:
            problem = f"does not have the file's decimal mark, {decimal!r}; write all with one mark"
            fix = "" if rule.kind else ", or name any column of codes with --text"
            raise figures.column.error(cell, problem + fix)
        if isinf(number):
            raise figures.column.error(cell, "is infinite; correct or empty it")
        numbers.append(number)
    return list(map(float, numbers)) if float in map(type, numbers) else numbers


def as_text(sheet: Sheet, rule: Rule) -> tuple[Cell, ...]:
    """A text column, with None for a blank. Of Unicode's two ways to write é, the first is kept."""
    cells, first = sheet.cells[rule.name], dict[str, str]()
    texts = {cell: first.setdefault(normalize("NFC", cell), cell) for cell in dict.fromkeys(cells)}
    return tuple(map((texts | dict.fromkeys(["", *rule.markers])).get, cells))


def with_rules(fitted: Any, target: str | None, rules: Mapping[str, Rule]) -> Any:
    """A fitted pipeline that records how its columns and its target were read."""
    used = {name: rule for name, rule in rules.items() if name in fitted.kinds or name == target}
    missing = {name: rule.markers for name, rule in used.items() if rule.markers}
    units = {name: rule.unit for name, rule in used.items() if rule.unit is not None}
    return replace(fitted, target=target, missing=missing, units=units)
