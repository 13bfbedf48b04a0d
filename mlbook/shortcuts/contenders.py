"""Ruling out the columns that cannot give one of boosting's groups its best split.

With a few thousand rows or fewer, most of a fit goes on listing bins and scoring the cuts between
them, and all the columns but one lose. A rough gain, worked straight from the tallies, finds the
losers several times sooner. The plain code then scores the rest, and chooses. That makes a fit on
dozens of numeric columns about 1.6 times quicker.

A side's excess is its summed residual, less what it would sum to at the group's mean. With L and R
rows on the two sides, a cut gains `excess^2 / (L * R)` for each row of the group.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import accumulate
from math import inf, sqrt

from mlbook.shortcuts.edits import unchanged
from mlbook.shortcuts.histograms import Group, Histogram

MANY_BINS = 200  # in all the columns; with fewer, too little is ruled out to pay for it
ROUNDING = 1e-14  # times the root of the rows, this is more than the error in a rough gain's root


def contenders(
    group: Group, least: float, monotone: Container[str], assumed: Sequence[object]
) -> Iterator[tuple[str, Histogram]]:
    """`group.histograms()`, without columns that are sure to lose, or to gain nothing.

    A cut must leave `least` rows on each side. If any of the `assumed` functions has been changed,
    no column is left out. Rough gains also need residuals that are safe to square.
    """
    if group.is_pure() and unchanged(*assumed):
        return iter(())
    if len(group.sums) < MANY_BINS or not (1e-100 < group.unit < 1e120 and unchanged(*assumed)):
        return group.histograms()
    sums, rough, layout = group.sums, RoughGains(group, least), group.table.layout
    bar, gains = 0.0, []  # some column is sure to gain the bar
    for name, values, span in layout:
        gain = inf
        if not isinstance(values[0], str):
            gain = rough.of_numbers(sums[span], bar)
            if gain > bar and name not in monotone:  # a constraint may forbid that cut
                bar = max(bar, rough.at_least(gain))
        gains.append(gain)
    if not bar:
        return group.histograms()
    return group.histograms(
        column
        for column, gain in zip(layout, gains, strict=True)
        if gain >= bar and (gain < inf or rough.of_categories(sums[column[2]]) >= bar)
    )


class RoughGains:
    """One group's gains, on a scale of their own: rows are counted in the tallies' units."""

    def __init__(self, group: Group, least: float) -> None:
        self.whole, self.least = len(group.rows) * group.unit, least * group.unit
        self.mean = group.sums[-1] / self.whole
        self.rounder, self.error = group.rounder, ROUNDING * sqrt(len(group.rows))

    def of_numbers(self, tallies: list[float], bar: float) -> float:
        """The highest gain above the bar, or else 0. The blanks, tallied last, try both ends."""
        whole, mean, rounder, best = self.whole, self.mean, self.rounder, bar
        for blanks in {0.0, tallies.pop()}:
            for tally in accumulate(filter(None, tallies), initial=blanks):
                left = tally + rounder - rounder
                excess = tally - left * mean
                if excess * excess > best * left * (whole - left):  # noqa: SIM102
                    if self.least <= left <= whole - self.least:
                        best = excess * excess / (left * (whole - left))
        return best if best > bar else 0.0

    def of_categories(self, tallies: list[float]) -> float:
        """The gain if each category had its own mean, which no split in two can pass."""
        mean, rounder, gain = self.mean, self.rounder, 0.0
        for tally in filter(None, tallies):
            count = tally + rounder - rounder
            excess = tally - count * mean
            gain += excess * excess / count
        return gain / self.whole

    def at_least(self, gain: float) -> float:
        """A rough gain, lowered by more than rounding could have put between it and another."""
        return max(sqrt(gain) - self.error, 0.0) ** 2
