"""From a user's file to something to learn: the target, the task, and the columns worth using."""

from argparse import Namespace
from collections.abc import Collection, Iterable, Sequence
from shlex import quote
from typing import NamedTuple

from mlbook import DataError, Table
from mlbook.apps.own_data import text_columns
from mlbook.apps.own_data.codes import about_amounts, about_code, labels_lost, unmatched_markers
from mlbook.apps.own_data.new_file import open_file
from mlbook.apps.own_data.scoring import Scoring, scoring_for
from mlbook.apps.own_data.splits import Split, planned_split, shuffled_split
from mlbook.apps.own_data.useless import useless_columns
from mlbook.evaluation.split import Fold
from mlbook.files.blanks import check_labels
from mlbook.files.columns import rules_for, type_columns
from mlbook.files.figures import Rule
from mlbook.support.cells import Kind, Label, Labels, kind_of
from mlbook.support.display import counted

FEWEST_ROWS = 10
MOST_NUMBERED_CLASSES = 10  # as many as there are digits
MOST_CLASSES = 200


class Problem(NamedTuple):
    """`x` and `t` are the rows that have a label. `left_out` gives the reason for each column."""

    x: Table
    t: list[Label]
    target: str
    scoring: Scoring
    split: Split
    left_out: dict[str, str]
    unlabelled: int
    columns_read: list[str] | None  # None if every column is needed
    as_text: list[str]  # columns that were read as text without the user's asking
    rules: dict[str, Rule]  # by which each column was read
    remarks: list[str]  # on what may be a surprise
    idle: dict[str, str]  # each option that changed nothing, and why
    dates: dict[str, text_columns.Dates]
    free_text: list[str]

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

    def without(self, names: Iterable[str], reason: str) -> "Problem":
        """The problem with these columns left out."""
        gone = dict.fromkeys(names, reason)
        return self._replace(
            x=self.x.drop(gone),
            left_out=self.left_out | gone,
            dates={name: dates for name, dates in self.dates.items() if name not in gone},
            free_text=[name for name in self.free_text if name not in gone],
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


class Named(NamedTuple):
    """The columns that each option names, as the file spells them."""

    drop: list[str]
    keep: list[str]
    text: list[str]
    words: list[str]
    number: list[str]


def load_problem(args: Namespace) -> Problem:
    """Read the file that `train` or `compare` was given.

    A dropped column is read too, as text, since dates or an ID still tie their rows together.
    """
    file = open_file(args)
    target, group = file.find(args.target), file.find(args.group) if args.group else None
    named = Named(*(list(map(file.find, getattr(args, option))) for option in Named._fields))
    dropped = [name for name in named.drop if name != target]
    kinds: dict[str, Kind | None] = {n: "text" if n in dropped else None for n in file.names}
    rules = rules_for(file, kinds, args.missing, named.text, set(named.number) - set(dropped))
    sheet = file.whole()
    columns, rules = type_columns(sheet, rules, args.decimal)
    if rules[target].kind != "text":
        check_labels(target, columns[target])
    lost = labels_lost(args.missing, sheet, rules[target])
    table = Table.of_typed(columns)
    if unlabelled := table.cells(target).count(None):
        table = table.filter(lambda row: not row.missing(target))
    others, t = table.drop(target), table.column(target)
    if shortage := too_little_to_learn(args.file, target, t):
        raise DataError(". ".join([shortage, *lost]))
    if target not in named.number and (question := about_code(target, t)):
        raise DataError(question)

    compact = text_columns.compact_dates(_except(others, named.number))
    others = others.with_columns(compact)
    undeclared = _except(others, named.text + named.words)
    dates = text_columns.find_dates(undeclared, dropped, args.dates)
    times = dates | text_columns.serial_dates(undeclared.drop(dates))
    split = planned_split(args, others, times, group)
    x = others.drop(dropped)
    free_text = text_columns.free_text_columns(_except(x, list(dates)), named.words)
    useless = {n: why for n, why in useless_columns(x).items() if n not in {*dates, *free_text}}
    if split and split.by == "subject" and split.columns[0] in x:
        useless[split.columns[0]] = "names the subject"
    unused = {name: why for name, why in useless.items() if name not in named.keep}
    if len(unused) == len(x.names):
        raise DataError(
            f"{args.file} has no column to learn from that is not an ID, a name or a constant; "
            "name one with --keep, or count its words with --words"
        )
    x = x.drop(unused)
    split = (split or shuffled_split(x, t, free_text))._replace(seed=args.seed or 0)
    unmatched = unmatched_markers(args.missing, sheet, file.names)
    idle = {f"--missing {quote(word)}": "no cell holds it" for word in unmatched}
    idle |= idle_options(args, named, target, t, useless)
    if args.split or group:
        unasked = planned_split(Namespace(split=None), others, times, None)
        unasked = unasked or shuffled_split(x, t, free_text)
        if (unasked.by, unasked.columns) == (split.by, split.columns):
            idle["--group" if group else "--split"] = "those rows are held back anyway"
    codes = [about_code(name, x.cells(name)) for name in x.names if name not in named.number]
    codes += [about_amounts(n, table.cells(n)) for n in table.names if rules[n].kind is None]
    read = [name for name in file.names if name not in dropped or name in split.columns]
    return Problem(
        x=x,
        t=t,
        target=target,
        scoring=scoring_for(choose_task(target, t, args.task), t, args.positive),
        split=split,
        left_out=dict.fromkeys(dropped, "as asked") | unused,
        unlabelled=unlabelled,
        columns_read=read if dropped else None,
        as_text=[name for name in read if name in compact or name in dropped],
        rules=rules | {name: rules[name]._replace(unit=None) for name in compact},
        remarks=[*lost, *filter(None, codes)],
        idle=idle,
        dates={name: found for name, found in dates.items() if name in x},
        free_text=[name for name in free_text if name in x],
    )


def idle_options(
    args: Namespace, named: Named, target: str, t: Labels, useless: Collection[str]
) -> dict[str, str]:
    """Each option that changed nothing, and why."""
    idle = {}
    for name in named.keep:
        if name not in useless:
            why = "--drop comes first" if name in named.drop else "it was not going to be left out"
            idle[f"--keep {quote(name)}"] = why
    if target in named.drop:
        idle[f"--drop {quote(target)}"] = "the target is never a feature"
    if args.task == likely_task(t):
        idle["--task"] = "that is the task anyway"
    if args.positive is not None and (args.task or likely_task(t)) == "regression":
        idle["--positive"] = "there are no classes"
    return idle


def _except(x: Table, names: Sequence[str]) -> Table:
    return x.drop(name for name in x.names if name in names)


def too_little_to_learn(path: str, target: str, t: Labels) -> str | None:
    """What is wrong with the labels as a whole, if anything."""
    if len(t) < FEWEST_ROWS:
        return (
            f"{path} has {counted(len(t), 'row')} with a value for {target!r}; "
            f"training and testing need at least {FEWEST_ROWS}"
        )
    if len(set(t)) == 1:
        return f"{target!r} is {t[0]!r} in every row that has it, so there is nothing to learn"
    return None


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
