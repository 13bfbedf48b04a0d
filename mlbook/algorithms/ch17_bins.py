"""Chapter 17, further reading: sorting each column into a few dozen bins.

Boosting grows thousands of trees on the same rows, so it pays to sort each column once, and to cut
only between bins. A column with more values than bins loses some cuts. The last bin is for blanks.

>>> bins = find_bins([10, 30, 20, 10], max_bins=64)
>>> bins.edges, binned([10, 20, 99, None], bins)
((15.0, 25.0), [15.0, 25.0, inf, None])
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, repeat
from math import inf
from typing import Any, NamedTuple

from .ch03_tree import midpoint

MOST_BINS = 255  # with one more for blanks, a bin's number fits in a byte


class NumberBins(NamedTuple):
    """Bin i holds the numbers above edges[i - 1], up to and including edges[i]."""

    edges: tuple[float, ...]

    def encode(self, cells: Sequence[Any]) -> list[int]:
        edges, blank = self.edges, len(self.edges) + 1
        return [blank if cell is None else bisect_left(edges, cell) for cell in cells]

    def values(self) -> list[Any]:
        return [*self.edges, inf, None]


class CategoryBins(NamedTuple):
    """A bin for each category. Any other text shares the bin for blanks."""

    categories: tuple[str, ...]

    def encode(self, cells: Sequence[Any]) -> list[int]:
        number = {category: i for i, category in enumerate(self.categories)}
        return list(map(number.get, cells, repeat(len(number))))

    def values(self) -> list[Any]:
        return [*self.categories, None]


Bins = NumberBins | CategoryBins


def find_bins(cells: Sequence[Any], max_bins: int) -> Bins:
    """The bins for a training column. Text keeps its 255 commonest categories."""
    counts = Counter(cells)
    del counts[None]
    if any(isinstance(value, str) for value in counts):
        return CategoryBins(tuple(sorted(text for text, _ in counts.most_common(MOST_BINS))))
    return NumberBins(tuple(even_edges(counts, max_bins)))


def even_edges(counts: Counter[float], max_bins: int) -> list[float]:
    """Edges that give each bin about as many rows.

    A very common value takes a bin of its own, and the other values share out the other bins. So
    a column that is mostly zeros still keeps its few large values apart.

    >>> even_edges(Counter([0] * 90 + [1, 2, 3, 4, 5, 6]), max_bins=4)
    [0.5, 2.5, 4.5]
    """
    values = sorted(counts)
    if len(values) <= max_bins:
        return [midpoint(low, high) for low, high in pairwise(values)]
    fair_share = counts.total() / max_bins
    common = {value for value in values if counts[value] >= fair_share}
    size = sum(counts[value] for value in values if value not in common) / (max_bins - len(common))
    edges, filled = [], 0
    for low, high in pairwise(values):
        filled += counts[low]
        if filled >= size or low in common or high in common:
            edges.append(midpoint(low, high))
            filled = 0
    return edges[: MOST_BINS - 1]


def binned(cells: Sequence[Any], bins: Bins) -> list[Any]:
    """The cells, each replaced by its bin's value: the top of its range, its category, or None."""
    values = bins.values()
    return [values[i] for i in bins.encode(cells)]
