"""From a user's file to something to learn: the target, the task, and the columns worth using."""

from argparse import Namespace
from collections.abc import Collection, Iterable, Mapping, Sequence
from shlex import quote
from typing import NamedTuple

from mlbook import DataError, Table
from mlbook.apps.own_data.codes import about_amounts, about_code
from mlbook.apps.own_data.groups import forms_groups, is_named_like_an_id
from mlbook.apps.own_data.labelled import Labelled, all_but, read_labelled
from mlbook.apps.own_data.scoring import Scoring, scoring_for
from mlbook.apps.own_data.splits import Split, asked_split, implied_split, shuffled_split
from mlbook.apps.own_data.text_columns import Dates, find_dates, free_text_columns
from mlbook.apps.own_data.timelines import find_timelines, trend_columns
from mlbook.apps.own_data.useless import useless_columns
from mlbook.evaluation.split import Fold
from mlbook.support.cells import Label, Labels, kind_of, present

MOST_NUMBERED_CLASSES = 10  # as many as there are digits
MOST_CLASSES = 200


class Problem(NamedTuple):
    """`x` and `t` are the rows that have a label. `left_out` gives the reason for each column."""

    x: Table
    t: list[Label]
    source: Labelled
    scoring: Scoring
    split: Split
    left_out: dict[str, str]
    idle: dict[str, str]  # each option that changed nothing, and why
    dates: dict[str, Dates]
    free_text: list[str]
    trends: list[str]  # the features that only tell the time, if the split is by time

    @property
    def target(self) -> str:
        return self.source.named.target

    @property
    def task(self) -> str:
        return self.scoring.task

    @property
    def classes(self) -> list[Label] | None:
        """The labels, if they are classes, which a split shares out fairly."""
        return self.t if self.task == "classification" else None

    @property
    def categories(self) -> list[str]:
        """The text columns that are neither dates nor free text."""
        others = {*self.measurements, *self.free_text}
        return [name for name in self.x.names if name not in others]

    @property
    def measurements(self) -> list[str]:
        """The columns of numbers, and of dates, which become numbers."""
        return [name for name in self.x.names if name in self.dates or self.x.kind(name) != "text"]

    @property
    def ids(self) -> list[str]:
        """The IDs that repeat, whether or not they are features, but for any that is the time."""
        table = self.source.table
        times = self.split.columns if self.split.by == "time" else ()
        names = [name for name in table.names if is_named_like_an_id(name) and name not in times]
        return [name for name in names if forms_groups(table.cells(name))]

    def without(self, names: Iterable[str], reason: str) -> "Problem":
        """The problem with these columns left out."""
        gone = dict.fromkeys(names, reason)
        return self._replace(
            x=self.x.drop(gone),
            left_out=self.left_out | gone,
            dates={name: dates for name, dates in self.dates.items() if name not in gone},
            free_text=[name for name in self.free_text if name not in gone],
            trends=[name for name in self.trends if name not in gone],
        )

    def usable(self, folds: Sequence[Fold]) -> list[Fold]:
        """The folds with two labels or more to learn from. The earliest rows may have just one."""
        folds = [fold for fold in folds if len({self.t[row] for row in fold.train}) > 1]
        if not folds:
            is_random = self.split.by == "random"
            fix = "add rows with other values" if is_random else "use --split random"
            raise DataError(f"{self.target!r} is the same in every row left to learn from; {fix}")
        return folds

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
    """Read the file that `train` or `compare` was given, and decide what to do with it."""
    source = read_labelled(args)
    table, t, named = source.table, source.t, source.named
    undeclared = all_but(table, named.text + named.words)
    dates = find_dates(undeclared, source.dropped, args.dates)
    timelines = find_timelines(undeclared, dates)
    asked = asked_split(args.split, named, table, timelines)
    implied = implied_split(table, timelines)

    x = table.drop(source.dropped)
    free_text = free_text_columns(all_but(x, list(dates)), named.words)
    useless = columns_to_leave_out(x, [*dates, *free_text], asked or implied)
    unused = {name: why for name, why in useless.items() if name not in named.keep}
    x = features_left(args.file, x, unused)

    usual = implied or shuffled_split(x, t, free_text)
    split = (asked or usual)._replace(seed=args.seed or 0)
    return Problem(
        x=x,
        t=t,
        source=source._replace(remarks=source.remarks + remarks_on(source, x)),
        scoring=scoring_for(choose_task(named.target, t, args.task), t, args.positive),
        split=split,
        left_out=dict.fromkeys(source.dropped, "as asked") | unused,
        idle=source.idle | idle_options(args, source, useless) | idle_split(args, asked, usual),
        dates={name: found for name, found in dates.items() if name in x},
        free_text=[name for name in free_text if name in x],
        trends=trend_columns(x, split.timeline, timelines) if split.timeline else [],
    )


def columns_to_leave_out(x: Table, spared: Collection[str], split: Split | None) -> dict[str, str]:
    """Each with its reason. A column that gives the time stays, though it may look like an ID."""
    useless = useless_columns(all_but(x, list(spared)))
    if split and split.columns and (name := split.columns[0]) in x:
        if split.by == "subject":
            useless[name] = "names the subject"
        elif len(set(present(x.cells(name)))) > 1:
            useless.pop(name, None)
    return useless


def features_left(path: str, x: Table, unused: Mapping[str, str]) -> Table:
    if len(unused) == len(x.names):
        raise DataError(
            f"{path} has no column to learn from that is not an ID, a name or a constant; "
            "name one with --keep, or count its words with --words"
        )
    return x.drop(unused)


def remarks_on(source: Labelled, x: Table) -> list[str]:
    """What may be a surprise in the columns."""
    names = [name for name in x.names if name not in source.named.number]
    remarks = [about_code(name, x.cells(name)) for name in names]
    for name, rule in source.rules.items():
        if rule.kind is None:  # no option says how to read it
            cells = source.t if name == source.named.target else source.table.cells(name)
            remarks.append(about_amounts(name, cells))
    return [remark for remark in remarks if remark]


def idle_options(args: Namespace, source: Labelled, useless: Collection[str]) -> dict[str, str]:
    """Each option about the columns or the task that changed nothing, and why."""
    named, task, idle = source.named, likely_task(source.t), {}
    for name in named.keep:
        if name not in useless:
            why = "--drop comes first" if name in named.drop else "it was not going to be left out"
            idle[f"--keep {quote(name)}"] = why
    if named.target in named.drop:
        idle[f"--drop {quote(named.target)}"] = "the target is never a feature"
    if args.task == task:
        idle["--task"] = "that is the task anyway"
    if args.positive is not None and (args.task or task) == "regression":
        idle["--positive"] = "there are no classes"
    return idle


def idle_split(args: Namespace, asked: Split | None, usual: Split) -> dict[str, str]:
    """The option that asked for a split, if it is the usual one."""
    if not asked or (asked.by, asked.columns) != (usual.by, usual.columns):
        return {}
    given = [option for option in ("group", "time", "split") if getattr(args, option)]
    return {f"--{option}": "those rows are held back anyway" for option in given}


def likely_task(t: Labels) -> str:
    """Text is classes, and so are two values or a few whole numbers that repeat."""
    values = set(t)
    few = len(values) <= min(MOST_NUMBERED_CLASSES, len(t) / 4)
    if kind_of(t) == "text" or len(values) == 2 or (few and not any(v % 1 for v in values)):
        return "classification"
    return "regression"


def choose_task(target: str, t: Labels, asked: str | None) -> str:
    """The task that was asked for or else the likely one, if the labels allow it."""
    task, values = asked or likely_task(t), set(t)
    hint = f". {amounts}" if (amounts := about_amounts(target, t)) else ""
    if kind_of(t) == "text" and task == "regression":
        raise DataError(
            f"regression needs numbers, and {target!r} holds text such as {t[0]!r}{hint}"
        )
    if task == "classification" and len(values) > min(MOST_CLASSES, len(t) / 2):
        other = "" if kind_of(t) == "text" else ", or --task regression"
        raise DataError(
            f"{target!r} has {len(values):,} different values in {len(t):,} rows, too many to be "
            f"classes; choose another --target{other}{hint}"
        )
    return task
