"""Chapter 2: a CSV file as columns of numbers, text and blanks."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import isinf
from os import PathLike
from typing import Any, NamedTuple
from unicodedata import normalize

from mlbook.files.blanks import Missing, marked_numbers, markers_by_column
from mlbook.files.decimal_mark import decimal_mark, evidence_if_numeric, find_evidence
from mlbook.files.numbers import parse_number
from mlbook.files.numeric import NumericColumn, Rule, find_numeric
from mlbook.files.sheet import CsvFile, Sheet
from mlbook.support.cells import Cell, Kind, as_list, present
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
    """The column for each rule, as numbers if it is numeric and otherwise as text."""
    check_choice("decimal", decimal, [None, ".", ","])
    found = {name: find_numeric(sheet.column(rule.name), rule) for name, rule in rules.items()}
    mark = decimal or _mark_of(sheet, rules.values(), present(found.values()))
    columns, used = {}, dict(rules)
    for name, rule in rules.items():
        if numeric := found[name]:
            columns[name] = as_numbers(numeric, rule, mark)
            used[name] = rule._replace(unit=numeric.unit)
        else:
            columns[name] = as_text(sheet, rule)
    return Typed(columns, used)


def _mark_of(sheet: Sheet, rules: Collection[Rule], columns: list[NumericColumn]) -> str:
    """The sheet's decimal mark, by its numeric `columns` and then by those that have no rule."""
    for_a_model = all(rule.kind for rule in rules)
    evidence = (find_evidence(numeric, few_rows=for_a_model) for numeric in columns)
    unused = sheet.cells.keys() - {rule.name for rule in rules}
    from_unused = (evidence_if_numeric(sheet.column(name)) for name in unused)
    return decimal_mark(sheet.delimiter, evidence, filter(None, from_unused))


def as_numbers(numeric: NumericColumn, rule: Rule, decimal: str) -> tuple[Cell, ...]:
    """A numeric column: all ints or all floats, with None for a blank."""
    if numeric.plain and numeric.plain_mark == decimal:
        numbers = numeric.plain
    else:
        numbers = _parsed(numeric, rule, decimal)
    marked = marked_numbers(rule.markers, numeric.unit or rule.unit)
    if len(numbers) == len(numeric.column.cells) and not marked:  # every cell has its own
        return tuple(numbers)
    by_cell = dict(zip(numeric.cells, numbers, strict=True))
    if marked:
        by_cell = {cell: number for cell, number in by_cell.items() if number not in marked}
    return tuple(map(by_cell.get, numeric.column.cells))


def _parsed(numeric: NumericColumn, rule: Rule, decimal: str) -> list[float]:
    numbers = []
    for cell, digits in zip(numeric.cells, numeric.digits, strict=True):
        if (number := parse_number(digits, decimal)) is None:
            problem = f"does not have the file's decimal mark, {decimal!r}; write all with one mark"
            fix = "" if rule.kind else ", or name any column of codes with --text"
            raise numeric.column.error(cell, problem + fix)
        if isinf(number):
            raise numeric.column.error(cell, "is infinite; correct or empty it")
        numbers.append(number)
    return list(map(float, numbers)) if float in map(type, numbers) else numbers


def as_text(sheet: Sheet, rule: Rule) -> tuple[Cell, ...]:
    """A text column, with None for a blank. Of Unicode's two ways to write é, the first is kept."""
    cells = sheet.cells[rule.name]
    first_spelling: dict[str, str] = {}
    texts: dict[str, str | None] = {}
    for cell in dict.fromkeys(cells):
        texts[cell] = first_spelling.setdefault(normalize("NFC", cell), cell)
    for blank in ("", *rule.markers):
        texts[blank] = None
    return tuple(map(texts.get, cells))


def with_rules(fitted: Any, target: str | None, rules: Mapping[str, Rule]) -> Any:
    """A fitted pipeline that records how its columns and its target were read."""
    used = {name: rule for name, rule in rules.items() if name in fitted.kinds or name == target}
    missing = {name: rule.markers for name, rule in used.items() if rule.markers}
    units = {name: rule.unit for name, rule in used.items() if rule.unit is not None}
    return replace(fitted, target=target, missing=missing, units=units)
