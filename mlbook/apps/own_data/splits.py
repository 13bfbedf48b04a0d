"""Which rows to hold back, so that a score holds on new data: by time, by subject, or at random."""

from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

import mlbook
from mlbook import DataError, SettingError, Table
from mlbook.algorithms.ch16_perceptron import in_random_order
from mlbook.apps.own_data.groups import FEWEST_GROUPS, is_named_for_a_person, many_repeat
from mlbook.apps.own_data.labelled import Named
from mlbook.apps.own_data.text_columns import MOST_CATEGORIES
from mlbook.apps.own_data.timelines import Timeline, could_order_rows, named_timeline
from mlbook.evaluation.split import Fold
from mlbook.support.cells import Labels

TEST_SIZE = 0.2
FOLDS = 5
SPANS = 10  # of the test period, which are taken to be independent of each other


class Split(NamedTuple):
    """`by` is "time", "subject", "copies" or "random". Rows with one key stay on one side.

    The keys are made from `columns`.
    """

    by: str
    why: str
    keys: Sequence[Any]
    columns: Sequence[str] = ()
    timeline: Timeline | None = None
    is_asked_for: bool = False
    seed: int = 0

    def holdout(self, classes: Labels | None) -> Fold:
        """One split. Where it is shuffled, both sides get the same mix of any `classes`."""
        if self.by == "time":
            return mlbook.time_holdout(self.keys, TEST_SIZE, by_rows=True)
        by_rows = self.by != "random"  # where each row is a group, the two counts are the same
        return mlbook.group_shuffle_split(self.keys, TEST_SIZE, self.seed, classes, by_rows)

    def folds(self, classes: Labels | None) -> list[Fold]:
        if self.by == "time":
            return mlbook.time_series_split(self.keys, FOLDS, by_rows=True)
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
        said = f"Held back: {what}, {self.why}."
        if self.by == "time" and not self.timeline:
            return f"{said} If a column gives the time, name it with --time."
        if self.by == "random" or self.is_asked_for:
            return said
        return f"{said} --split random overrules that."


def time_split(timeline: Timeline, why: str, is_asked_for: bool = False) -> Split:
    return Split("time", why, timeline.times, timeline.columns, timeline, is_asked_for)


def group_split(table: Table, name: str) -> Split:
    """The split that --group asks for."""
    if name not in table or len(set(table.cells(name))) < 2:
        raise DataError("--group needs a column that varies, and that is not the target")
    return Split("subject", f"by {name}, as asked", table.cells(name), [name], is_asked_for=True)


def asked_split(
    how: str | None, named: Named, table: Table, timelines: Sequence[Timeline]
) -> Split | None:
    """The split that --split, --group or --time asks for, if one was given."""
    if named.group and (how or named.time):
        other = "--time" if named.time else "--split"
        raise SettingError(f"--group and {other} each choose the rows to hold back; give only one")
    if named.time and how == "random":
        raise SettingError("--time and --split each choose the rows to hold back; give only one")
    if named.group:
        return group_split(table, named.group)
    if how == "random":
        return Split("random", "as asked", range(len(table)), is_asked_for=True)
    if not (how or named.time):
        return None
    timeline = named_timeline(named.time, table, timelines) if named.time else likeliest(timelines)
    if timeline:
        return time_split(timeline, f"by {timeline.name}, as asked", is_asked_for=True)
    why = "which are taken to be the file's last, as asked"
    return Split("time", why, range(len(table)), is_asked_for=True)


def likeliest(timelines: Sequence[Timeline]) -> Timeline | None:
    """For --split time: a timeline that the rows follow, or else dates in any order."""
    usable = [timeline for timeline in timelines if could_order_rows(timeline)]
    ranked = [timeline for timeline in usable if timeline.is_in_order()]
    ranked += [timeline for timeline in usable if timeline.starts_again()]
    ranked += [timeline for timeline in usable if timeline.kind in ("dates", "numbers")]
    return max(ranked, key=Timeline.is_long, default=None)


def implied_split(table: Table, timelines: Sequence[Timeline]) -> Split | None:
    """The split that dates or people call for. `table` has the unused columns too."""
    usable = [line for line in timelines if could_order_rows(line) and line.is_long()]
    for timeline in usable:
        if timeline.is_in_order():
            return time_split(timeline, f"as {timeline.name} is in the rows' order")
    for name in table.names:
        if is_named_for_a_person(name) and many_repeat(table.cells(name)):
            return Split("subject", f"as {name} is an ID that repeats", table.cells(name), [name])
    for timeline in usable:
        if timeline.starts_again():
            return time_split(timeline, f"as {timeline.name} is in the rows' order")
    return None


def shuffled_split(x: Table, t: Labels, free_text: Collection[str]) -> Split:
    """A random split. Copies are kept together, unless chance accounts for them."""
    rows = x.tuples(x.names)
    copies = len(rows) - len(set(zip(rows, t, strict=True)))
    if copies and len(set(rows)) >= FEWEST_GROUPS and (free_text or copies > 2 * chance_repeats(x)):
        return Split("copies", f"as {copies:,} of {len(x):,} repeat another", rows, x.names)
    return Split("random", "as no date or person ties them together", range(len(x)))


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
