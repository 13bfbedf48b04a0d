"""Boosting's columns as one byte a row.

Boosting grows thousands of trees on the same rows, so it pays to sort each column once, into a few
dozen bins, and to cut only between bins. A row then needs just its bin's number. The last bin is
always for blanks. This is what makes histograms and masks possible. Unlike the other shortcuts it
can change an answer: a column with more values than `max_bins` loses some of its cuts.

>>> bins = find_bins([10, 30, 20, 10], max_bins=64)
>>> bins.edges, list(bins.encode([10, 20, 99, None]))
((15.0, 25.0), [0, 1, 2, 3])
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, repeat
from math import inf
from typing import NamedTuple, TypeAlias

from mlbook.algorithms.ch03_tree import midpoint
from mlbook.support.cells import Cell, kind_of, present

MOST_BINS = 255  # and one more for blanks


class NumberBins(NamedTuple):
    """Bin i holds the numbers above edges[i - 1], up to and including edges[i]."""

    edges: tuple[float, ...]

    def encode(self, cells: Sequence[Cell]) -> bytes:
        edges, blank = self.edges, len(self.edges) + 1
        return bytes([blank if cell is None else bisect_left(edges, cell) for cell in cells])

    def values(self) -> list[Cell]:
        """The highest value that each bin takes, and None for the blanks' bin."""
        return [*self.edges, inf, None]


class CategoryBins(NamedTuple):
    """A bin for each category. Any other text shares the bin for blanks."""

    categories: tuple[str, ...]

    def encode(self, cells: Sequence[Cell]) -> bytes:
        number = {category: i for i, category in enumerate(self.categories)}
        return bytes(map(number.get, cells, repeat(len(number))))

    def values(self) -> list[Cell]:
        """Each bin's category, and None for the blanks' bin."""
        return [*self.categories, None]


Bins: TypeAlias = NumberBins | CategoryBins


def find_bins(cells: Sequence[Cell], max_bins: int) -> Bins:
    """The bins for a training column. Text keeps its 255 commonest categories."""
    counts = Counter(present(cells))
    if kind_of(cells) == "text":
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
