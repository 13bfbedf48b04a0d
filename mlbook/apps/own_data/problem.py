"""From a user's file to something to learn: the target, the task, and the columns worth using."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mlbook.apps.own_data.new_file import open_file
from mlbook.apps.own_data.text_columns import compact_dates, date_orders, free_text_columns
from mlbook.apps.own_data.useless import useless_columns
from mlbook.evaluation.split import Fold, holdout, stratified_holdout
from mlbook.files.blanks import as_argument, check_labels, marked_numbers
from mlbook.files.columns import rules_for, type_columns
from mlbook.files.figures import Rule
from mlbook.files.numbers import parse_number
from mlbook.pipeline import FittedPipeline
from mlbook.support.cells import Label, kind_of
from mlbook.support.display import counted
from mlbook.support.errors import DataError
from mlbook.table import Table

FEWEST_ROWS = 10
MOST_NUMBERED_CLASSES = 20
MOST_CLASSES = 200
AS_ASKED = "as asked"


class Problem(NamedTuple):
    """`x` and `t` are the rows that have a label. `left_out` gives the reason for each column."""

    x: Table
    t: list[Label]
    target: str
    task: str
    left_out: dict[str, str]
    unlabelled: int
    columns_read: list[str] | None  # None if every column was
    markers: dict[str, tuple[str, ...]]  # the values that the user named as blanks
    units: dict[str, str]  # what was taken off each numeric column's cells, or ""
    remark: str  # on why rows have no label, where that may be a surprise
    dates: dict[str, str | None]  # the order of each column of dates, if it needs one
    free_text: list[str]

    @property
    def categories(self) -> list[str]:
        """The text columns that are neither dates nor free text."""
        others = {*self.measurements, *self.free_text}
        return [name for name in self.x.names if name not in others]

    @property
    def measurements(self) -> list[str]:
        """The columns of numbers, and of dates, which become numbers."""
        return [name for name in self.x.names if name in self.dates or self.x.kind(name) != "text"]

    def without(self, names: Iterable[str], reason: str) -> "Problem":
        """The problem with these columns left out."""
        gone = dict.fromkeys(names, reason)
        return self._replace(
            x=self.x.drop(gone),
            left_out=self.left_out | gone,
            dates={name: order for name, order in self.dates.items() if name not in gone},
            free_text=[name for name in self.free_text if name not in gone],
        )

    def recorded_in(self, fitted: FittedPipeline[Any]) -> FittedPipeline[Any]:
        """The fitted pipeline, knowing how its columns and its target were read."""
        used = {*fitted.kinds, self.target}
        missing = {name: markers for name, markers in self.markers.items() if name in used}
        units = {name: unit for name, unit in self.units.items() if name in used}
        return replace(fitted, target=self.target, missing=missing, units=units)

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
        if rare == self.x.names:
            raise DataError("every column is nearly empty, so there is nothing to learn from")
        return self.without(rare, "nearly empty")


def load_problem(args: Namespace) -> Problem:
    """Read the file that `train` or `compare` was given."""
    file = open_file(args)
    target = file.find(args.target)
    dropped = [name for name in map(file.find, args.drop) if name != target]
    kept = set(map(file.find, args.keep))
    names = [name for name in file.names if name not in dropped]
    rules = rules_for(file, dict.fromkeys(names), args.missing, args.text, args.number)
    sheet = file.whole()
    columns, units = type_columns(sheet, rules, args.decimal)
    if rules[target].kind != "text":
        check_labels(target, columns[target])
    remark = labels_lost(args.missing, rules[target], sheet.column(target).cells, columns[target])
    table = Table.of_typed(columns)
    if unlabelled := table.cells(target).count(None):
        table = table.filter(lambda row: not row.missing(target))
    x, t = table.drop(target), table.column(target)
    if shortage := too_little_to_learn(args.file, target, t):
        raise DataError(f"{shortage}. {remark}" if remark else shortage)
    as_text, as_words = (set(map(file.find, named)) for named in (args.text, args.words))
    compact = compact_dates(x.drop(filter(set(map(file.find, args.number)).__contains__, x.names)))
    x, units = x.with_columns(compact), {n: unit for n, unit in units.items() if n not in compact}
    dates = date_orders(x.drop(filter((as_text | as_words).__contains__, x.names)), args.dates)
    free_text = free_text_columns(x.drop(dates), as_words)
    spared = {*kept, *dates, *free_text}
    useless = {name: why for name, why in useless_columns(x).items() if name not in spared}
    if len(useless) == len(x.names):
        raise DataError(
            f"{args.file} has no column to learn from that is not an ID, a name or a constant; "
            "name one with --keep, or count its words with --words"
        )
    return Problem(
        x=x.drop(useless),
        t=t,
        target=target,
        task=choose_task(target, t, args.task),
        left_out=dict.fromkeys(dropped, AS_ASKED) | useless,
        unlabelled=unlabelled,
        columns_read=names if dropped else None,
        markers={name: rule.markers for name, rule in rules.items() if rule.markers},
        units=units,
        remark=remark,
        dates=dates,
        free_text=free_text,
    )


def labels_lost(
    missing: Sequence[str], rule: Rule, texts: Sequence[str], labels: Sequence[Label]
) -> str:
    """A warning if a marker that was given for every column also blanked labels, or else ""."""
    for_all = [marker for marker in rule.markers if marker in map(str.strip, missing)]
    if not for_all:
        return ""
    blanked = [text for text, label in zip(texts, labels, strict=True) if label is None]
    numbers = marked_numbers(for_all)
    lost = sum(text in for_all or parse_number(text) in numbers for text in blanked if text)
    return (
        f"--missing applies to every column, and made {counted(lost, 'label')} of {rule.name!r} "
        f"blank; to mean one column, write --missing {as_argument(f'COL={for_all[0]}')}"
    ) * bool(lost)


def too_little_to_learn(path: str, target: str, t: Sequence[Label]) -> str | None:
    """What is wrong with the labels as a whole, if anything."""
    if len(t) < FEWEST_ROWS:
        return (
            f"{path} has {counted(len(t), 'row')} with a value for {target!r}; "
            f"training and testing need at least {FEWEST_ROWS}"
        )
    if len(set(t)) == 1:
        return f"{target!r} is {t[0]!r} in every row that has it, so there is nothing to learn"
    return None


def choose_task(target: str, t: Sequence[Label], asked: str | None) -> str:
    """Text is classes, and so are two values or a few whole numbers that repeat."""
    values = set(t)
    if kind_of(t) == "text" and asked == "regression":
        raise DataError(f"regression needs numbers, and {target!r} holds text such as {t[0]!r}")
    few = len(values) <= min(MOST_NUMBERED_CLASSES, len(t) / 4)
    like_classes = (
        kind_of(t) == "text" or len(values) == 2 or (few and not any(v % 1 for v in values))
    )
    task = asked or ("classification" if like_classes else "regression")
    if task == "classification" and len(values) > min(MOST_CLASSES, len(t) / 2):
        other = "" if kind_of(t) == "text" else ", or --task regression"
        raise DataError(
            f"{target!r} has {len(values):,} different values in {len(t):,} rows, too many to be "
            f"classes; choose another --target{other}"
        )
    return task
