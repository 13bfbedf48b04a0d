"""Which rows to hold back, so that a score holds on new data: by time, by subject, or at random."""

import re
from argparse import Namespace
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from operator import itemgetter
from statistics import correlation
from typing import Any, NamedTuple
from unicodedata import normalize

import mlbook
from mlbook import DataError, SettingError, Table
from mlbook.algorithms.ch16_perceptron import in_random_order
from mlbook.apps.own_data.text_columns import MOST_CATEGORIES, Dates
from mlbook.apps.own_data.useless import ID_NAME
from mlbook.evaluation.split import Fold
from mlbook.support.cells import Labels, present

TEST_SIZE = 0.2
FOLDS = 5
FEWEST_UNITS = 10  # subjects, dates or different rows; with fewer, only the user can ask
IN_ORDER = 0.9
SPANS = 10  # of the test period, which are taken to be independent of each other
PERSON = r"(?i)^(subject|patient|participant|speaker|user|customer)[\W_]*(id|no|number|code)?\W*$"
BIRTHDAY = r"(?i)birth|(^|[^a-z])(born|dob)($|[^a-z])|生年|誕生"


class Split(NamedTuple):
    """`by` is "time", "subject", "copies" or "random". Rows with one key stay on one side.

    The keys are made from `columns`. Dates among those are read in the given `order`.
    """

    by: str
    why: str
    keys: Sequence[Any]
    columns: Sequence[str] = ()
    order: str | None = None
    seed: int = 0

    def holdout(self, classes: Labels | None) -> Fold:
        """One split. Where it is shuffled, both sides get the same mix of any `classes`."""
        if self.by == "time":
            return mlbook.time_holdout(self.keys, TEST_SIZE)
        return mlbook.group_shuffle_split(self.keys, TEST_SIZE, self.seed, classes)

    def folds(self, classes: Labels | None) -> list[Fold]:
        if self.by == "time":
            return mlbook.time_series_split(self.keys, FOLDS)
        k = max(2, min(FOLDS, len(set(self.keys))))
        return mlbook.group_k_fold(self.keys, k, self.seed, classes)

    def units(self, test: Sequence[int]) -> list[Any]:
        """A name for each test row, shared by the rows whose errors go together."""
        if self.by == "time":
            return [place * SPANS // len(test) for place in range(len(test))]
        return [(row,) if self.keys[row] is None else self.keys[row] for row in test]

    def as_json(self, tested: int) -> dict[str, Any]:
        column = self.columns[0] if self.columns and self.by != "copies" else None
        seed = None if self.by == "time" else self.seed
        return {"by": self.by, "column": column, "seed": seed, "test_rows": tested, "why": self.why}

    def told(self) -> str:
        """What is held back and why, and the way to overrule it."""
        what = {
            "time": "the latest rows",
            "subject": "whole subjects",
            "copies": "rows at random, with copies kept together",
            "random": "rows at random",
        }[self.by]
        other = "" if self.by == "random" else " --split random overrules that."
        return f"Held back: {what}, {self.why}.{other * ('as asked' not in self.why)}"


def planned_split(
    args: Namespace, table: Table, dates: Mapping[str, Dates], group: str | None
) -> Split | None:
    """The split that was asked for, or that dates or an ID call for. `table` has unused columns."""
    if group and args.split:
        raise SettingError("--group and --split each choose the rows to hold back; give only one")
    if group:
        if group not in table or len(set(table.cells(group))) < 2:
            raise DataError("--group needs a column that varies, and that is not the target")
        return Split("subject", f"by {group}, as asked", table.cells(group), [group])
    if args.split == "random":
        return Split("random", "as asked", range(len(table)))
    timelines = [
        Split("time", f"as {name} is in the rows' order", times, [name], order)
        for name, (order, times) in dates.items()
        if not re.search(BIRTHDAY, name) and len(set(present(times))) >= FEWEST_UNITS
    ]
    ordered = [split for split in timelines if in_order(present(split.keys))]
    if args.split == "time":
        for split in ordered or timelines:
            return split._replace(why=f"by {split.columns[0]}, as asked")
        return Split("time", "which are taken to be the file's last, as asked", range(len(table)))
    in_runs = [split for split in timelines if runs_one_way(present(split.keys))]
    return next(iter(ordered or subject_splits(table) or in_runs), None)


def in_order(times: Sequence[float]) -> bool:
    """Whether the times rise or fall through the file, give or take a few rows.

    >>> in_order([9, 8, 6, 7, 5, 4, 3, 2, 1]), in_order([1, 2, 3, 4, 1, 2, 3, 4])
    (True, False)
    """
    ranks = {time: rank for rank, time in enumerate(sorted(times))}
    return abs(correlation(range(len(times)), [ranks[time] for time in times])) >= IN_ORDER


def runs_one_way(times: Sequence[float]) -> bool:
    """Whether nearly every step goes the same way, as for one shop's days and then the next's."""
    steps = Counter(before < after for before, after in pairwise(times) if before != after)
    return max(steps.values()) >= IN_ORDER * steps.total()


def subject_splits(table: Table) -> list[Split]:
    """A split for each column that is named like an ID and has values that repeat. People first."""
    plain = {name: normalize("NFKC", name) for name in table.names}
    people = [name for name in plain if re.search(PERSON, plain[name])]
    others = [name for name in plain if re.search(f"{ID_NAME}|#$", plain[name])]
    return [
        Split("subject", f"as {name} is an ID that repeats", table.cells(name), [name])
        for name in people + others
        if sum(n > 1 for n in Counter(present(table.cells(name))).values()) >= FEWEST_UNITS
    ]


def shuffled_split(x: Table, t: Labels, free_text: Collection[str]) -> Split:
    """A random split. Copies are kept together, unless chance accounts for them."""
    rows = x.tuples(x.names)
    copies = len(rows) - len(set(zip(rows, t, strict=True)))
    if copies and len(set(rows)) >= FEWEST_UNITS and (free_text or copies > 2 * chance_repeats(x)):
        return Split("copies", f"as {copies:,} of {len(x):,} repeat another", rows, x.names)
    return Split("random", "as no date or ID ties them together", range(len(x)))


def chance_repeats(x: Table) -> int:
    """How many rows still repeat once each column has been shuffled on its own.

    None are put down to chance if some column is a fine measurement.
    """
    columns = [x.cells(name) for name in x.names]
    for values in map(set, columns):
        if len(values) > MOST_CATEGORIES and any(isinstance(v, float) and v % 1 for v in values):
            return 0
    deal = itemgetter(*in_random_order(range(len(x)), mlbook.Random(0)))
    dealt = [deal(cells) for cells in columns]
    cut = [cells[j:] + cells[:j] for j, cells in enumerate(dealt)]  # each deck at another place
    return len(x) - len(set(zip(*cut, strict=True)))
