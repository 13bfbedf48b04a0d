"""From a user's file to something to learn: the target, the task, and the columns worth using."""

from argparse import Namespace
from collections.abc import Sequence
from typing import NamedTuple

from mlbook.apps.arguments import reading_options
from mlbook.apps.own_data.useless import useless_columns
from mlbook.evaluation.split import Fold, holdout, stratified_holdout
from mlbook.files.columns import type_columns
from mlbook.files.header import INDEX
from mlbook.files.sheet import read_sheet
from mlbook.support.cells import Label, kind_of
from mlbook.support.errors import DataError
from mlbook.table import Table

FEWEST_ROWS = 10
MOST_NUMBERED_CLASSES = 20
MOST_CLASSES = 200


class Problem(NamedTuple):
    """`x` and `t` are the rows that have a label. `left_out` gives the reason for each column."""

    x: Table
    t: list[Label]
    target: str
    task: str
    left_out: dict[str, str]
    unlabelled: int
    columns_read: list[str] | None  # None if every column was

    def holdout(self, test_size: float) -> Fold:
        """A seeded split of the rows. For classes, both sides have the same mix."""
        if self.task == "classification":
            return stratified_holdout(self.t, test_size)
        return holdout(len(self.t), test_size)

    def learnable_from(self, *training_sets: Sequence[int]) -> "Problem":
        """The problem without any column that is all blank in one of these sets of rows."""
        columns = {name: self.x.cells(name) for name in self.x.names}
        rare = [
            name
            for name, cells in columns.items()
            if any(all(cells[row] is None for row in rows) for rows in training_sets)
        ]
        left_out = self.left_out | dict.fromkeys(rare, "nearly empty")
        return self._replace(x=self.x.drop(rare), left_out=left_out)


def load_problem(args: Namespace) -> Problem:
    """Read the file that `train` or `compare` was given."""
    reading = reading_options(args)
    sheet = read_sheet(args.file, reading.pop("encoding", "utf-8"), reading.pop("delimiter", None))
    target = sheet.find(args.target)
    dropped = [name for name in map(sheet.find, args.drop) if name != target]
    kept = set(map(sheet.find, args.keep))
    names = [name for name in sheet.columns if name not in (INDEX, *dropped)]
    table = Table.of_typed(type_columns(sheet, dict.fromkeys(names), **reading))
    if unlabelled := table.cells(target).count(None):
        table = table.filter(lambda row: not row.missing(target))
    if len(table) < FEWEST_ROWS:
        raise DataError(
            f"{args.file} has {len(table)} rows with a value for {target!r}; "
            f"training and testing need at least {FEWEST_ROWS}"
        )
    x, t = table.drop(target), table.column(target)
    useless = {name: reason for name, reason in useless_columns(x).items() if name not in kept}
    if len(useless) == len(x.names):
        raise DataError(
            f"{args.file} has no column to learn from that is not an ID, free text or a constant; "
            "name one with --keep"
        )
    left_out = dict.fromkeys(dropped, "as asked") | useless
    task = choose_task(target, t, args.task)
    return Problem(
        x.drop(useless), t, target, task, left_out, unlabelled, names if dropped else None
    )


def choose_task(target: str, t: Sequence[Label], asked: str | None) -> str:
    """Text is classes, and so are two values or a few whole numbers that repeat."""
    values = set(t)
    if len(values) == 1:
        raise DataError(f"{target!r} is {t[0]!r} in every row, so there is nothing to learn")
    if kind_of(t) == "text" and asked == "regression":
        raise DataError(f"regression needs numbers, and {target!r} holds text such as {t[0]!r}")
    few = len(values) <= min(MOST_NUMBERED_CLASSES, len(t) / 4)
    like_classes = (
        kind_of(t) == "text" or len(values) == 2 or (few and not any(v % 1 for v in values))
    )
    task = asked or ("classification" if like_classes else "regression")
    if task == "classification" and len(values) > min(MOST_CLASSES, len(t) / 2):
        raise DataError(
            f"{target!r} has {len(values):,} different values in {len(t):,} rows, too many to be "
            "classes; choose another --target, or --task regression for numbers"
        )
    return task
