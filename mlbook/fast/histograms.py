"""Chapter 17's `Group`, with quicker histograms.

- One float, a tally, carries both a count and a sum, so one addition does for two.
- Rows in a column's commonest bin are skipped. That bin is whatever the others leave of the total.
- Only the smaller side of a split is counted. The larger one is the whole minus that.
- Each bin has the same rows every time, so for a large bag `sum` can add them, zeros and all.
- Columns that are sure to lose are left out, by contenders.py.
"""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, filterfalse, pairwise
from math import dist
from operator import itemgetter, sub
from typing import Any

from mlbook.algorithms.ch01_rules import most_frequent
from mlbook.algorithms.ch17_bins import Bins
from mlbook.algorithms.ch17_boosting import Column, Positions
from mlbook.algorithms.ch17_histogram_tree import Group, Histogram, Question
from mlbook.fast.contenders import contenders
from mlbook.fast.leaves import ByteRows

MANY_ROWS = 400  # with fewer, each bin has too few rows for a call of `sum` to pay


class SlotRows(ByteRows):
    """Rows that trees can grow on. Their columns' bins, end to end, are the slots."""

    def __init__(
        self,
        bins: Mapping[str, Bins],
        columns: Mapping[str, Sequence[Any]],
        min_leaf: int = 1,
        monotone: Container[str] = (),
    ) -> None:
        super().__init__(bins, columns)
        self.min_leaf, self.monotone = min_leaf, monotone
        values = [each.values() for each in bins.values()]
        self._spans = [slice(*ends) for ends in pairwise(accumulate(map(len, values), initial=0))]
        self.layout = list(zip(bins, values, self._spans, strict=True))
        self._size = self._spans[-1].stop
        self._skipped = [at.start + most_frequent(self.codes(name)) for name, _, at in self.layout]
        slots, is_skipped = list(range(self._size)), set(self._skipped).__contains__
        each = [map(slots[span].__getitem__, self.codes(name)) for name, _, span in self.layout]
        self._slots = [tuple(filterfalse(is_skipped, row)) for row in zip(*each, strict=True)]

    def group(self, bag: Positions, residuals: Column, unit: float, coarse: float) -> Group:
        """A row's tally is `unit` plus its residual, rounded by adding and taking away `coarse`.

        In any sum of tallies, the nearest number of whole units is the count.
        """
        back, tallies = coarse - unit, [0.0] * len(residuals)
        for row in bag:
            tallies[row] = residuals[row] + coarse - back
        return TallyGroup(self, bag, tallies, unit, lambda: self.add_up(bag, tallies, alone=True))

    def add_up(self, members: Positions, tallies: Column, alone: bool = False) -> list[float]:
        """The members' summed tally in each slot, then their total. `alone`: all others are 0."""
        if alone and len(members) / 0.45 >= len(self) >= MANY_ROWS:
            padded = [*tallies, 0.0]
            sums, total = [sum(pick(padded), 0.0) for pick in self._pickers], sum(tallies)
        else:
            sums, total, slots = [0.0] * self._size, 0.0, self._slots
            for row in members:
                tally = tallies[row]
                total += tally
                for slot in slots[row]:
                    sums[slot] += tally
        for slot, span in zip(self._skipped, self._spans, strict=True):
            sums[slot] = total - sum(sums[span])
        sums.append(total)
        return sums

    @cached_property
    def _pickers(self) -> list[Callable[[Column], Column]]:
        """For each slot, what picks its rows' tallies from a list that ends in a zero.

        It picks the zero twice, because `itemgetter` gives a tuple only for two or more items.
        """
        members = [[-1, -1] for _ in range(self._size)]
        for row, slots in enumerate(self._slots):
            for slot in slots:
                members[slot].append(row)
        return [itemgetter(*rows) for rows in members]


class TallyGroup(Group):
    """Nothing is added up until it is asked for, and then only once."""

    def __init__(
        self,
        table: SlotRows,
        members: Positions,
        tallies: Column,
        unit: float,
        add_up: Callable[[], list[float]],
    ) -> None:
        self.table, self.members, self.tallies, self.unit = table, members, tallies, unit
        self._add_up, self._squares = add_up, 0.0
        self._sums: list[float] = []

    def sums(self) -> list[float]:
        self._sums = self._sums or self._add_up()
        return self._sums

    def total(self) -> float:
        return self.sums()[-1] - len(self.members) * self.unit

    def squares(self) -> float:
        if not self._squares:
            own = itemgetter(*self.members)(self.tallies)
            self._squares = dist(own, (self.unit,) * len(own)) ** 2
        return self._squares

    def histograms(self) -> Iterator[tuple[str, Histogram]]:
        table, sums, n, unit = self.table, self.sums(), len(self.members), self.unit
        first = self.tallies[self.members[0]]
        if sums[-1] == n * first and all(self.tallies[row] == first for row in self.members):
            return  # equal residuals have nothing to gain
        rounder, per_unit = unit * 1.5 * 2**52, 1 / unit  # adding the first rounds to whole units
        columns = contenders(table.layout, sums, n, unit, table.min_leaf, table.monotone)
        for name, values, span in columns:
            bins = []
            for value, tally in zip(values, sums[span]):  # noqa: B905
                if tally:
                    whole = tally + rounder - rounder
                    bins.append((value, whole * per_unit, tally - whole))
            if len(bins) > 1:
                yield name, bins

    def sides(self, split: Question) -> Sequence[Group]:
        table, tallies, unit = self.table, self.tallies, self.unit
        goes_left = table.goes_left(split)
        left, right = [], []
        for row in self.members:
            if goes_left[row]:
                left.append(row)
            else:
                right.append(row)
        fewer, more = sorted([left, right], key=len)
        small = TallyGroup(table, fewer, tallies, unit, lambda: table.add_up(fewer, tallies))
        large = TallyGroup(
            table, more, tallies, unit, lambda: list(map(sub, self.sums(), small.sums()))
        )
        return (small, large) if fewer is left else (large, small)
