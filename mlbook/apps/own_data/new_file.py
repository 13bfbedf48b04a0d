"""A file of new rows for a saved pipeline, read a block at a time so that any size will do.

The file is read twice. The first reading settles what belongs to the file as a whole, such as its
decimal mark, and finds its mistakes. Only the second gives rows, so no block is read differently
from another.
"""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from mlbook.apps.arguments import reading_options
from mlbook.apps.console import note
from mlbook.apps.own_data.saved import read_rows, training_rules
from mlbook.files.columns import rules_for
from mlbook.files.decimal_mark import Clue, decimal_mark, find_clue
from mlbook.files.figures import Rule, find_figures
from mlbook.files.sheet import Column, CsvFile, Sheet
from mlbook.pipeline import FittedPipeline
from mlbook.support.display import counted
from mlbook.support.errors import DataError
from mlbook.support.settings import check_choice
from mlbook.table import Table

BLOCK_ROWS = 25_000
BLOCK_TEXT_CELLS = 400_000  # of the file's own columns
BLOCK_NUMBER_CELLS = 2_000_000  # of the columns that the pipeline makes, such as dummies


def open_file(args: Namespace) -> CsvFile:
    """The file that a command was given."""
    given = reading_options(args)
    layout = {name: given[name] for name in ("encoding", "delimiter", "header") if name in given}
    return CsvFile(args.file, **layout)


class NewFile:
    """The pipeline's columns of the command's file, and any `more` columns that it has rules for.

    `comma_columns` names the columns, used or not, that hold numbers with a decimal comma.
    """

    def __init__(
        self, fitted: FittedPipeline[Any], args: Namespace, more: Mapping[str, Rule] | None = None
    ) -> None:
        check_choice("decimal", args.decimal, [None, ".", ","])
        self.fitted, self.file = fitted, open_file(args)
        known = training_rules(fitted) | dict(more or {})
        kinds = {name: rule.kind for name, rule in known.items()}
        self.rules = {
            name: rule._replace(markers=known[name].markers + rule.markers, unit=known[name].unit)
            for name, rule in rules_for(self.file, kinds, args.missing, args.text).items()
        }
        self.n_rows = 0
        self.unseen: Counter[str] = Counter()
        self._only_block: Sheet | None = None
        self._block_rows = _block_rows(fitted, len(self.file.names))
        self._as_text = set(map(self.file.find, args.text))
        self.decimal, self.comma_columns = self._survey(args.decimal)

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
        for name, count in self.unseen.items():
            rows = counted(count, "row")
            note(f"column {name!r} has {rows} with a category that training never saw")

    def _survey(self, decimal: str | None) -> tuple[str, list[str]]:
        """The first reading. It gives the decimal mark, and the `comma_columns`."""
        used = {rule.name for rule in self.rules.values()}
        clues: dict[str, list[Clue]] = {}
        asides: dict[str, list[Clue]] = {
            name: [] for name in self.file.names if name not in used | self._as_text
        }
        for number, sheet in enumerate(self.file.blocks(self._block_rows)):
            self.n_rows += len(sheet.lines)
            self._only_block = sheet if number == 0 else None
            for name, rule in self.rules.items():
                if rule.kind == "text":
                    continue
                column = sheet.column(rule.name)
                if figures := find_figures(column, rule):
                    clues.setdefault(rule.name, []).append(
                        find_clue(column, figures, few_rows=True)
                    )
                    self.rules[name] = rule._replace(unit=figures.unit or rule.unit)
            for name in list(asides):
                if (clue := _clue_if_numeric(sheet.column(name))) is None:
                    del asides[name]
                else:
                    asides[name].append(clue)
        own, others = ([c for each in found.values() for c in each] for found in (clues, asides))
        mark = decimal or decimal_mark(self.file.records.delimiter, own, others)
        is_sure = decimal or any(clue.mark == mark for clue in own + others)
        alike = [name for name, found in asides.items() if all(c.mark != "." for c in found)]
        return mark, [*clues, *alike] if mark == "," and is_sure else []


def _clue_if_numeric(column: Column) -> Clue | None:
    try:
        figures = find_figures(column, Rule(column.name, "number"))
    except DataError:
        return None
    return figures and find_clue(column, figures, few_rows=True)


def _block_rows(fitted: FittedPipeline[Any], n_columns: int) -> int:
    """As many rows as keep both the text and the pipeline's own columns small."""
    no_rows = Table.from_columns({name: [] for name in fitted.kinds})
    made = len(fitted.transform(no_rows).names) + 5 * len(getattr(fitted.model, "classes", ()))
    return min(BLOCK_ROWS, BLOCK_TEXT_CELLS // n_columns, BLOCK_NUMBER_CELLS // max(made, 1))
