"""Adding up boosting's residuals in each bin.

To score every cut of a column we need only each bin's count of rows and their summed residual: a
histogram. Making histograms is most of boosting's work, so four things shorten it.

- One float, a tally, carries both the count and the sum, so one addition does for two.
- Rows in a column's commonest bin are skipped. That bin is whatever the others leave of the total.
- Only the smaller side of a split is counted. The larger one is the whole minus that.
- A group of all the rows has the same members in each bin every time, so `sum` can add them.

Together they make a fit about three times quicker than counting every bin of every group afresh.

>>> from mlbook.shortcuts.bins import CategoryBins
>>> table = TrainingTable({"s": CategoryBins(("u", "v"))}, {"s": ["u", "v", "v"]})
>>> dict(table.group([0, 1, 2], residuals=[0.5, 2.0, -1.0]).histograms())
{'s': [('u', 1.0, 0.5), ('v', 2.0, 1.0)]}
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, filterfalse, pairwise
from math import frexp, hypot, sqrt
from operator import itemgetter, sub
from typing import NamedTuple, TypeAlias

from mlbook.algorithms.ch01_rules import most_frequent
from mlbook.algorithms.ch17_splits import CategorySplit, NumberSplit
from mlbook.shortcuts.bins import Bins
from mlbook.shortcuts.masks import BinnedTable
from mlbook.support.cells import Cell
from mlbook.support.inputs import Columns

MANY_ROWS = 1000  # with fewer, each bin has too few rows for a call of `sum` to pay
Histogram: TypeAlias = list[tuple[Cell, float, float]]  # each bin's value, count and sum
Span: TypeAlias = tuple[str, list[Cell], slice]  # a column's name, its bins' values, and its slots


class Tallies(NamedTuple):
    """Each row's tally: a `unit` that counts the row, plus its residual."""

    of_rows: list[float]
    unit: float


def as_tallies(rows: Sequence[int], residuals: Sequence[float]) -> Tallies:
    """The tallies of these rows. Any other row's is 0.

    The unit is a power of two so large that no sum of residuals reaches half of it. In any sum of
    tallies, the nearest number of whole units is then the count, and the rest is the summed
    residual. Adding and taking away `coarse` drops each tally's last few bits, which makes all such
    sums exact: the same in any order and on any Python.

    >>> as_tallies([0, 1, 3], [1, -1, 1, 1])
    Tallies(of_rows=[33.0, 31.0, 0.0, 33.0], unit=32.0)
    """
    unit = 2.0 ** frexp(4 * sqrt(len(residuals)) * hypot(*residuals) + 1e-300)[1]
    coarse = unit * 2 ** (len(rows).bit_length() + 1)
    back, tallies = coarse - unit, [0.0] * len(residuals)
    for row in rows:
        tallies[row] = residuals[row] + coarse - back
    return Tallies(tallies, unit)


class TrainingTable(BinnedTable):
    """A binned table that trees can grow on. Its columns' bins, end to end, are its slots."""

    def __init__(self, bins: Mapping[str, Bins], columns: Columns) -> None:
        super().__init__(bins, columns)
        values = [each.values() for each in bins.values()]
        self._spans = [slice(*ends) for ends in pairwise(accumulate(map(len, values), initial=0))]
        self.layout = list(zip(bins, values, self._spans, strict=True))
        self._size = self._spans[-1].stop

    def group(self, rows: Sequence[int], residuals: Sequence[float]) -> "Group":
        """These rows, which must all differ. `residuals` has one for each row of the table."""
        tallies = as_tallies(rows, residuals)
        return Group(self, rows, residuals, tallies, lambda: self.add_up(rows, tallies.of_rows))

    def add_up(self, rows: Sequence[int], tallies: Sequence[float]) -> list[float]:
        """The rows' summed tally in each slot, and last of all their total."""
        if len(rows) == len(self) >= MANY_ROWS:
            padded = [*tallies, 0.0]
            sums, total = [sum(pick(padded), 0.0) for pick in self._pickers], sum(tallies)
        else:
            sums, total, slots_of_row = [0.0] * self._size, 0.0, self._slots_of_row
            for row in rows:
                tally = tallies[row]
                total += tally
                for slot in slots_of_row[row]:
                    sums[slot] += tally
        for slot, span in zip(self._skipped, self._spans, strict=True):
            sums[slot] = total - sum(sums[span])
        sums.append(total)
        return sums

    @cached_property
    def _skipped(self) -> list[int]:
        """Each column's commonest slot."""
        return [span.start + most_frequent(self.codes(name)) for name, _, span in self.layout]

    @cached_property
    def _slots_of_row(self) -> list[tuple[int, ...]]:
        slots, is_skipped = list(range(self._size)), set(self._skipped).__contains__
        columns = [map(slots[span].__getitem__, self.codes(name)) for name, _, span in self.layout]
        return [tuple(filterfalse(is_skipped, row)) for row in zip(*columns, strict=True)]

    @cached_property
    def _pickers(self) -> list[Callable[[Sequence[float]], Sequence[float]]]:
        """For each slot, a function that picks its rows' tallies from a list ending in a zero.

        It picks the zero twice, because `itemgetter` gives a tuple only for two or more items.
        """
        members = [[-1, -1] for _ in range(self._size)]
        for row, slots in enumerate(self._slots_of_row):
            for slot in slots:
                members[slot].append(row)
        return [itemgetter(*rows) for rows in members]


class Group:
    """The rows that have reached one node of a growing tree. Nothing is added up until asked."""

    def __init__(
        self,
        table: TrainingTable,
        rows: Sequence[int],
        residuals: Sequence[float],
        tallies: Tallies,
        add_up: Callable[[], list[float]],
    ) -> None:
        self.rows, self.residuals = rows, residuals
        self.table, self.unit, self._tallies, self._add_up = table, tallies.unit, tallies, add_up
        self.rounder = self.unit * 1.5 * 2**52  # adding a float this large rounds to whole units
        self._sums: list[float] = []

    def pick(self, values: Sequence[float]) -> Sequence[float]:
        """The group's own, out of a value for each row of the table."""
        return itemgetter(*self.rows)(values) if len(self.rows) > 1 else [values[self.rows[0]]]

    @property
    def total(self) -> float:
        """The summed residual."""
        return self.sums[-1] - len(self.rows) * self.unit

    @cached_property
    def variance(self) -> float:
        """The residuals' variance, for two rows or more."""
        n, squares = len(self.rows), hypot(*self.pick(self.residuals)) ** 2
        return (squares - self.total * self.total / n) / (n - 1)

    def is_pure(self) -> bool:
        """Whether every row has the same tally. Mostly, the total alone shows that they don't."""
        tallies = self._tallies.of_rows
        may_be = self.sums[-1] == len(self.rows) * tallies[self.rows[0]]
        return may_be and len(set(self.pick(tallies))) == 1

    def histograms(self, columns: Iterable[Span] | None = None) -> Iterator[tuple[str, Histogram]]:
        """The name and histogram of each column in which the rows are not all in one bin.

        Empty bins are left out. The others are in order, with the blanks last.
        """
        sums, per_unit, rounder = self.sums, 1 / self.unit, self.rounder
        for name, values, span in self.table.layout if columns is None else columns:
            bins = []
            for value, tally in zip(values, sums[span]):  # noqa: B905
                if tally:
                    whole = tally + rounder - rounder
                    bins.append((value, whole * per_unit, tally - whole))
            if len(bins) > 1:
                yield name, bins

    def sides(self, split: NumberSplit | CategorySplit) -> tuple["Group", "Group"]:
        """The group of the rows that go left, and the group of those that go right."""
        goes_left = self.table.goes_left(split)
        left, right = [], []
        for row in self.rows:
            if goes_left[row]:
                left.append(row)
            else:
                right.append(row)
        fewer, more = sorted([left, right], key=len)
        small = self._part(fewer, lambda: self.table.add_up(fewer, self._tallies.of_rows))
        large = self._part(more, lambda: list(map(sub, self.sums, small.sums)))
        return (small, large) if fewer is left else (large, small)

    def _part(self, rows: Sequence[int], add_up: Callable[[], list[float]]) -> "Group":
        return Group(self.table, rows, self.residuals, self._tallies, add_up)

    @property  # cached by hand, as cached_property takes a lock on Python 3.11
    def sums(self) -> list[float]:
        """The summed tally in each slot, and last of all the total."""
        self._sums = self._sums or self._add_up()
        return self._sums
