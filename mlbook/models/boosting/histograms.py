"""Chapter 17: adding up the residuals in each bin.

To score every cut of a column we need, for each bin, only its rows' count and their summed
residual: a histogram. Making histograms is most of boosting's work, so three things shorten it.

- One number, a tally, carries both the count and the sum, so one addition does for two.
- Rows in a column's commonest bin are skipped. That bin is whatever the others leave of the total.
- Only the smaller child of a split is counted. The larger one is its parent minus that.

>>> maker = HistogramMaker([bytes([0, 1, 1])], sizes=[2])
>>> maker.count([0, 1, 2], row_tallies=[1.125, 1.25, 0.875])
Histogram(total=3.25, tallies=[1.125, 2.125])
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import hypot, sqrt
from operator import sub
from typing import NamedTuple, TypeAlias

from mlbook.stats import most_frequent

Tally: TypeAlias = float


def as_tallies(residuals: Sequence[float]) -> tuple[list[Tally], float]:
    """Each row's tally, 1 + residual / unit, and the unit.

    The unit is so large that no sum of the fractions reaches a half. In any sum of tallies, the
    nearest whole number is then the count, and the rest is the summed residual. Adding and taking
    away `coarse` drops each tally's last few bits, so that all such sums are exact.

    >>> as_tallies([1, -1, 1, 1])
    ([1.0625, 0.9375, 1.0625, 1.0625], 16.0)
    """
    unit = 4 * sqrt(len(residuals)) * hypot(*residuals) or 1.0
    coarse = 2.0 ** (len(residuals).bit_length() + 1)
    back = coarse - 1
    return [residual / unit + coarse - back for residual in residuals], unit


def mean_residual(tally: Tally) -> float:
    """The mean residual of a tally's rows, in units."""
    rows = round(tally)
    return (tally - rows) / rows


class Histogram(NamedTuple):
    """The tally of some rows, and their tally in each bin of each column, end to end."""

    total: Tally
    tallies: list[Tally]

    def minus(self, part: "Histogram") -> "Histogram":
        return Histogram(self.total - part.total, list(map(sub, self.tallies, part.tallies)))


class HistogramMaker:
    """Makes histograms for one training table. `spans[j]` is where column j's bins are."""

    def __init__(self, columns: Sequence[bytes], sizes: Sequence[int]) -> None:
        self.spans = [slice(*ends) for ends in pairwise(accumulate(sizes, initial=0))]
        slots = list(range(sum(sizes)))
        pairs = list(zip(self.spans, columns, strict=True))
        self._skipped = [span.start + most_frequent(codes) for span, codes in pairs]
        skipped = set(self._skipped)
        rows = zip(*[map(slots[span].__getitem__, codes) for span, codes in pairs], strict=True)
        self._slots_of_row = [tuple([slot for slot in row if slot not in skipped]) for row in rows]

    def count(self, rows: Iterable[int], row_tallies: Sequence[Tally]) -> Histogram:
        """The histogram of these rows."""
        tallies = [0.0] * self.spans[-1].stop
        total = 0.0
        slots_of_row = self._slots_of_row
        for row in rows:
            tally = row_tallies[row]
            total += tally
            for slot in slots_of_row[row]:
                tallies[slot] += tally
        for span, slot in zip(self.spans, self._skipped, strict=True):
            tallies[slot] = total - sum(tallies[span])
        return Histogram(total, tallies)
