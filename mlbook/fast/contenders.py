"""Ruling out the columns that cannot give one of boosting's groups its best split.

With a few thousand rows or fewer, most of a fit goes on scoring cuts, and all the columns but one
lose. A rough gain, worked straight from the tallies, finds the losers several times sooner.

A side's excess is its summed residual, less what it would sum to at the group's mean. With L and R
rows on the two sides, counted in the tallies' units, a cut's rough gain is excess ** 2 / (L * R).
"""

from collections.abc import Container, Iterator
from itertools import accumulate
from math import inf, sqrt
from typing import Any

MANY_BINS = 200  # in all the columns; with fewer, too little is ruled out to pay for it
ROUNDING = 1e-14  # times the root of the rows, this is more than the error in a rough gain's root

Span = tuple[str, list[Any], slice]  # a column's name, its bins' values, and its slots


def contenders(
    layout: list[Span], sums: list[float], n: int, unit: float, least: int, monotone: Container[str]
) -> Iterator[Span]:
    """The columns that may yet win, for a group of n rows that keeps `least` on each side."""
    if len(sums) < MANY_BINS or not 1e-100 < unit < 1e120:  # or else squares are not safe
        yield from layout
        return
    whole, fewest, rounder = n * unit, least * unit, unit * 1.5 * 2**52
    mean, bar, gains = sums[-1] / whole, 0.0, []  # some column is sure to gain the bar
    for name, values, span in layout:
        if isinstance(values[0], str):
            gains.append(inf)
            continue
        best, tallies = bar, sums[span]
        for blanks in {0.0, tallies.pop()}:  # the blanks try both ends
            for tally in accumulate(filter(None, tallies), initial=blanks):
                left = tally + rounder - rounder
                excess = tally - left * mean
                if excess * excess > best * left * (whole - left):  # noqa: SIM102
                    if fewest <= left <= whole - fewest:
                        best = excess * excess / (left * (whole - left))
        gains.append(best if best > bar else 0.0)
        if best > bar and name not in monotone:  # a constraint may forbid that cut
            bar = max(bar, max(sqrt(best) - ROUNDING * sqrt(n), 0.0) ** 2)
    for column, gain in zip(layout, gains, strict=True):
        if gain == inf and bar:  # no split in two beats giving each category a mean of its own
            gain = 0.0
            for tally in filter(None, sums[column[2]]):
                count = tally + rounder - rounder
                excess = tally - count * mean
                gain += excess * excess / count / whole
        if gain >= bar:
            yield column
