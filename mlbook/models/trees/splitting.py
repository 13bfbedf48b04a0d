"""Chapter 3: the best question to ask of a group of rows.

For each column, sort the rows by it and sweep for its best cut; then keep the best of those. A
cut lies midway between two unequal neighbours. Of equally good cuts, the earlier column wins, and
then the lower threshold. `tests/ch03/test_best_split.py` says the same thing the slow, obvious way.
"""

from collections.abc import Iterable, Sequence
from itertools import compress, repeat
from operator import eq
from typing import NamedTuple

from mlbook.models.trees.groups import Group
from mlbook.models.trees.nodes import Split, midpoint
from mlbook.support.inputs import Columns


class TwoValues(NamedTuple):
    """A column, such as a dummy, with two values and so one cut: it needs no sorting."""

    rarer_rows: frozenset[int]
    commoner_row: int


class Splitter:
    """Searches the columns of one training table."""

    def __init__(self, columns: Columns, min_samples_leaf: int = 1) -> None:
        self.columns = {name: list(column) for name, column in columns.items()}  # lists sort faster
        self.min_samples_leaf = min_samples_leaf
        found = {name: two_values(column) for name, column in columns.items()}
        self._two_valued = {name: two for name, two in found.items() if two}

    def best_split(
        self, group: Group, names: Iterable[str], max_features: int | None = None
    ) -> tuple[Split | None, set[str]]:
        """The best split, if any, on the first `max_features` of the columns that vary.

        It also returns the columns that turned out to be constant. They are constant in every
        part of this group too, so nothing below it needs to look at them.
        """
        rows, n = group.rows, len(group.rows)
        sweep = group.sweep(range(self.min_samples_leaf, n - self.min_samples_leaf + 1))
        members = set(rows) if self._two_valued else set()
        best, best_score, constant, searched = None, -1.0, set(), 0
        for name in names:
            column, two = self.columns[name], self._two_valued.get(name)
            if two is None:
                order = sorted(rows, key=column.__getitem__)
            else:  # either side of the one cut gives its score, so sweep just the smaller
                order = [*members & two.rarer_rows, two.commoner_row]
            only_rarer = len(order) > n
            if column[order[0]] == column[order[-1]] or only_rarer:
                constant.add(name)
                continue
            best_score, count = sweep(order, column, best_score)
            if count:
                best = name, (column[order[count - 1]], column[order[count]])
            searched += 1
            if searched == max_features or n == 2:  # two rows part in only one way
                break
        return (Split(best[0], midpoint(*sorted(best[1]))) if best else None), constant


def two_values(column: Sequence[float]) -> TwoValues | None:
    """The rows that have a column's rarer value and one that does not, if it has just two."""
    values = set(column)
    if len(values) != 2:
        return None
    rarer, commoner = sorted(values, key=column.count)
    rows = frozenset(compress(range(len(column)), map(eq, column, repeat(rarer))))
    return TwoValues(rows, column.index(commoner))
