"""What every lesson is given: a report to write to, and the reader's choices of data and folder."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from mlbook.apps.catalog import locate
from mlbook.apps.lessons.report import Block, Report
from mlbook.core.cells import Kind, Label
from mlbook.core.errors import DataError
from mlbook.core.reading.sheet import match_column
from mlbook.core.table import Table
from mlbook.pipeline.model_file import load_model, save_model

Fitted = TypeVar("Fitted")


class Options(NamedTuple):
    """The options of `mlbook run`. `reading` holds those that go to `Table.load`."""

    data: str | None = None
    out: str = "model"
    full: bool = False
    target: str | None = None
    features: Sequence[str] | None = None
    reading: Mapping[str, Any] = {}


class Lesson(Report):
    """A report that can also load the lesson's data and save its pipeline."""

    def __init__(self, emit: Callable[[Block], None], options: Options) -> None:
        super().__init__(emit)
        self.options = options

    def load(
        self, file: str, source: str, match: bool, kinds: Mapping[str, Kind | None] | None = None
    ) -> Table:
        """The reader's file or else the bundled one, announced in the lesson's opening line.

        `source` says what data the book or article used, and `match` whether the bundled file
        gives its figures. `kinds` names the columns to read; None reads them all.
        """
        path, ours = self.options.data, f"data/{file}"
        table = Table.load(path or locate(ours), kinds=kinds, **self.options.reading)
        if len(table) == 0:
            raise DataError(f"{path} has a header but no rows")
        verdict = "should match" if match else "differ"
        if path and not _holds_same_rows(table, locate(ours)):
            ours, verdict = os.path.basename(path), "match only if the rows are the same"
        self.text(f"Source's data: {source}. Ours: {ours}. The figures {verdict}.")
        return table

    def load_labelled(self, file: str, source: str) -> tuple[Table, list[Label]]:
        """Any file whose last column is the label, as features and labels."""
        table = self.load(file, source, match=False)
        if len(table.names) < 2:
            raise DataError("this lesson needs a column of features, and then the label's column")
        return self.separate(table, table.names[-1])

    def load_chosen(
        self, file: str, source: str, target: str, features: Sequence[str]
    ) -> tuple[Table, str]:
        """The columns that --features and --target name, or else these; and the target's name.

        Given a --target of its own and no --features, it takes every other column.
        """
        own_target, names = self.options.target, self.options.features
        if own_target and not names:
            table = self.load(file, source, match=False)
            return table, match_column(own_target, table.names)
        target = own_target or target
        others = [name for name in names or features if name.casefold() != target.casefold()]
        kinds = dict.fromkeys([*others, target])
        return self.load(file, source, match=False, kinds=kinds), target

    def separate(self, table: Table, target: str) -> tuple[Table, list[Label]]:
        """The features and the labels, without the rows that have no label."""
        if unlabelled := table.cells(target).count(None):
            self.text(f"Rows with no {target} are left out: {unlabelled} of {len(table)}.")
            table = table.filter(lambda row: not row.missing(target))
        return table.drop(target), table.column(target)

    def path_of(self, name: str) -> str:
        """Where the pipeline of this name is saved."""
        return os.path.join(self.options.out, f"{name}.pkl")

    def save_and_load(self, fitted: Fitted, name: str) -> Fitted:
        """Save a fitted pipeline, and return what loading that file gives."""
        path = self.path_of(name)
        save_model(fitted, path)
        loaded: Fitted = load_model(path)
        self.text(f"Saved to {path}, and loaded again. Equal to the original: {loaded == fitted}.")
        return loaded


def _holds_same_rows(table: Table, path: str) -> bool:
    bundled = Table.load(path)
    return all(name in bundled and bundled.cells(name) == table.cells(name) for name in table.names)
