"""A file of new rows for a saved pipeline, read a block at a time so that any size will do.

The file is read twice. The first reading settles what belongs to the file as a whole, such as its
decimal mark and the order of day and month, and finds its mistakes. Only the second gives rows, so
no block is read differently from another.
"""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any

from mlbook import DataError, FittedPipeline, Table
from mlbook.apps.arguments import reading_options
from mlbook.apps.console import note
from mlbook.apps.own_data.saved import date_steps, read_rows, training_rules
from mlbook.files.columns import as_numbers, as_text, rules_for
from mlbook.files.decimal_mark import Evidence, decimal_mark, evidence_if_numeric, find_evidence
from mlbook.files.numbers import CURRENCIES
from mlbook.files.numeric import Rule, find_numeric
from mlbook.files.sheet import CsvFile, Sheet
from mlbook.steps.dates import moments_in, proven_order, read_dates
from mlbook.support.date_text import Moment
from mlbook.support.display import counted

BLOCK_ROWS = 25_000
BLOCK_TEXT_CELLS = 400_000  # of the file's own columns
BLOCK_NUMBER_CELLS = 2_000_000  # of the columns that the pipeline makes, such as dummies


def open_file(args: Namespace) -> CsvFile:
    """The file that a command was given."""
    given = reading_options(args)
    names = ("encoding", "delimiter", "header", "skip_lines")
    layout = {name: given[name] for name in names if name in given}
    return CsvFile(args.file, **layout)


class NewFile:
    """The pipeline's columns of the command's file, and any `more` columns that it has rules for.

    Its `fitted` is the pipeline to use, which knows any order of dates that the file proves.
    """

    def __init__(
        self, fitted: FittedPipeline[Any], args: Namespace, more: Mapping[str, Rule] | None = None
    ) -> None:
        self.fitted, self.file = fitted, open_file(args)
        known = training_rules(fitted) | dict(more or {})
        kinds = {name: rule.kind for name, rule in known.items()}
        self.rules = {
            name: rule._replace(markers=known[name].markers + rule.markers, unit=known[name].unit)
            for name, rule in rules_for(self.file, kinds, args.missing, args.text).items()
        }
        labels = dict.fromkeys(more or {}, getattr(fitted.model, "classes", ()))
        for name, categories in (fitted.categories | labels).items():
            self.file.categories[self.rules[name].name] = categories
        self.n_rows = 0
        self.unseen: Counter[str] = Counter()
        self._only_block: Sheet | None = None
        self._block_rows = _block_rows(fitted, len(self.file.names))
        self._without_unit: set[str] = set()
        self._dates: dict[str, dict[str, dict[str, Moment]]] = {}
        self.decimal = self._survey(args.decimal, args.text)
        self.fitted = replace(fitted, steps=tuple(map(self._with_order, fitted.steps)))

    def blocks(self) -> Iterator[tuple[Sheet, Table]]:
        """Each block as text, and as a table for the pipeline."""
        for sheet in [self._only_block] if self._only_block else self.file.blocks(self._block_rows):
            x = read_rows(self.fitted, sheet, self.rules, self.decimal)
            self.unseen.update(self.fitted.count_unseen(x))
            yield sheet, x

    @contextmanager
    def placing_errors(self, sheet: Sheet) -> Iterator[None]:
        """A pipeline's error counts rows from the start of its block, so say where that is."""
        try:
            yield
        except DataError as error:
            if self._only_block:
                raise
            raise DataError(f"{sheet.path}, with line {sheet.lines[0]} as row 1: {error}") from None

    def tell_what_was_odd(self) -> None:
        """Count, on standard error, the lines that were not rows and the unseen categories."""
        if self.file.titles:
            note(f"left out {counted(self.file.titles, 'line')} above the header")
        if empty := sum(line > self.file.first_line for line in self.file.records.empty_lines):
            note(f"left out {counted(empty, 'empty line')} among the rows")
        for name, rule in self.rules.items():
            if rule.unit and rule.unit != self.fitted.units.get(name):
                note(f"column {name!r} was read without its {rule.unit!r}")
            if name in self._without_unit and rule.unit and rule.unit not in CURRENCIES:
                taken = f"which were taken to be in {rule.unit!r}"
                note(f"column {name!r} has numbers with no unit, {taken}")
        for name, count in self.unseen.items():
            rows = counted(count, "row")
            note(f"column {name!r} has {rows} with a category that training never saw")

    def _survey(self, decimal: str | None, text: Iterable[str]) -> str:
        """The first reading. It gives the decimal mark."""
        asked_for = {rule.name for rule in self.rules.values()} | set(map(self.file.find, text))
        numeric = [name for name, rule in self.rules.items() if rule.kind != "text"]
        used: list[Evidence] = []
        unused: dict[str, list[Evidence]] = {n: [] for n in self.file.names if n not in asked_for}
        proved = decimal
        for number, sheet in enumerate(self.file.blocks(self._block_rows)):
            self.n_rows += len(sheet.lines)
            self._only_block = sheet if number == 0 else None
            for name in numeric:
                used.append(self._check_column(sheet, name, proved))
                proved = proved or used[-1].mark
            for step in date_steps(self.fitted):
                self._check_dates(sheet, step.column)
            for name in list(unused):
                if evidence := evidence_if_numeric(sheet.column(name)):
                    unused[name].append(evidence)
                else:
                    del unused[name]
        others = chain.from_iterable(unused.values())
        return decimal or decimal_mark(self.file.records.delimiter, used, others)

    def _check_dates(self, sheet: Sheet, name: str) -> None:
        """Read a block's dates, and keep one of each sort. The rest say no more about the order."""
        x = Table.of_typed({name: as_text(sheet, self.rules[name])})
        sorts: dict[object, tuple[str, dict[str, Moment]]] = {}
        for text, found in (self._dates.get(name, {}) | read_dates(x, name)).items():
            sorts.setdefault((*found, len(set(found.values()))), (text, found))
        self._dates[name] = dict(sorts.values())

    def _with_order(self, step: Any) -> Any:
        """A step for dates with training's order or else the file's, which every date must have."""
        if step not in date_steps(self.fitted):
            return step
        dates = self._dates[step.column]
        order = step.order or proven_order(step.column, dates)
        moments_in(order, step.column, dates)
        return replace(step, order=order)

    def _check_column(self, sheet: Sheet, name: str, proved: str | None) -> Evidence:
        """One block's evidence of a decimal mark. Mistakes are raised, and the unit is kept.

        Until some number has `proved` a decimal mark, every number can be read with either.
        """
        rule = self.rules[name]
        if not (numeric := find_numeric(sheet.column(rule.name), rule)):
            return Evidence()
        evidence = find_evidence(numeric, few_rows=True)
        numbers = as_numbers(numeric, rule, proved or evidence.mark or ".")
        if numeric.unit:
            self.rules[name] = rule._replace(unit=numeric.unit)
        elif any(numbers):
            self._without_unit.add(name)
        return evidence


def _block_rows(fitted: FittedPipeline[Any], n_columns: int) -> int:
    """As many rows as keep both the text and the pipeline's own columns small."""
    no_rows = Table.from_columns({name: [] for name in fitted.kinds})
    made = len(fitted.transform(no_rows).names) + 5 * len(getattr(fitted.model, "classes", ()))
    return min(BLOCK_ROWS, BLOCK_TEXT_CELLS // n_columns, BLOCK_NUMBER_CELLS // max(made, 1))
