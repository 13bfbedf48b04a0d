"""What every lesson is given: a report to write to, and the reader's choices of data and folder."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from mlbook.apps.catalog import locate
from mlbook.apps.lessons.report import Block, Report
from mlbook.apps.own_data.useless import useless_columns
from mlbook.files.model_file import load_model, save_model
from mlbook.files.sheet import match_column
from mlbook.support.cells import Kind, Label
from mlbook.support.errors import ColumnError, DataError, some_of
from mlbook.table import Table

Fitted = TypeVar("Fitted")

CODINGS: dict[str, dict[str, Sequence[Label]]] = {
    "titanic.csv": {"Survived": [0, 1], "Sex": ["female", "male"]},
    "adult.csv": {"income_class": ["<=50K", ">50K", "<=50K.", ">50K.", 0, 1]},
}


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
        try:
            table = Table.load(path or locate(ours), kinds=kinds, **self.options.reading)
        except ColumnError as error:
            advice = f"This lesson reads {some_of(kinds or [], 20)}; `mlbook train` takes any file"
            raise ColumnError(f"{error}. {advice}".replace("?.", "?")) from None
        if len(table) == 0:
            raise DataError(f"{path} has a header but no rows")
        check_coding(table, CODINGS.get(file, {}))
        verdict = "should match" if match else "differ"
        if path and not _holds_same_rows(table, locate(ours)):
            ours, verdict = os.path.basename(path), "match only if the rows are the same"
        self.text(f"Data: {ours}. The source uses {source}; the figures {verdict}.")
        return table

    def load_labelled(self, file: str, source: str) -> tuple[Table, list[Label]]:
        """Any file whose last column is the label, as features and labels."""
        table = self.load(file, source, match=False)
        if len(table.names) < 2:
            raise DataError("this lesson needs a column of features, and then the label's column")
        return self.separate(table, table.names[-1])

    def load_chosen(self, source: str, features: Sequence[str]) -> tuple[Table, list[Label], str]:
        """The features, the labels and the target's name for a regression: by default, of cars.

        --features and --target name others. Given only --target, every useful column is a feature.
        """
        target, names = self.options.target or "mpg", self.options.features
        if self.options.target and not names:
            table = self.load("cars.csv", source, match=False)
            target = match_column(target, table.names)
            table = self.useful(table.drop(target)).with_columns({target: table.cells(target)})
        else:
            others = [name for name in names or features if name.casefold() != target.casefold()]
            table = self.load(
                "cars.csv", source, match=False, kinds=dict.fromkeys([*others, target])
            )
        if table.kind(target) == "text":
            raise DataError(f"this lesson predicts a number, and {target!r} is text; see --target")
        return *self.separate(table, target), target

    def useful(self, x: Table) -> Table:
        """The features without IDs, free text and constants."""
        if useless := useless_columns(x):
            self.text(f"Left out: {', '.join(f'{name} ({why})' for name, why in useless.items())}.")
        return x.drop(useless)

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


def check_coding(table: Table, codings: Mapping[str, Sequence[Label]]) -> None:
    """Refuse values other than those that a lesson's sentences are about."""
    for name, expected in codings.items():
        for value in dict.fromkeys(table.cells(name)).keys() - {None, *expected}:
            raise DataError(
                f"this lesson needs {name!r} as one of {some_of(expected)}, not {value!r}"
            )


def _holds_same_rows(table: Table, path: str) -> bool:
    bundled = Table.load(path)
    return all(name in bundled and bundled.cells(name) == table.cells(name) for name in table.names)
