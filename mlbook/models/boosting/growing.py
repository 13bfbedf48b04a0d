"""Chapter 17: growing one small tree on the residuals, best split first.

Chapter 3's tree splits every group that it can. Here a tree may have only a few leaves, so each
time we split the one leaf, wherever it is, whose best split gains the most.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mlbook.models.boosting.histograms import Histogram, HistogramMaker, Tally, as_tallies
from mlbook.models.boosting.masks import BinnedTable, Mask, rows_in
from mlbook.models.boosting.search import Candidate, Rules, best_of_column
from mlbook.models.trees.nodes import Node


class Shape(NamedTuple):
    """A tree with no leaf values yet: its questions, and every row at each leaf, by position."""

    nodes: dict[int, Node]
    leaves: dict[int, Mask]


class Grower:
    """Grows trees on one binned table, whose first `n_train` rows may be learned from."""

    def __init__(
        self, table: BinnedTable, n_train: int, max_leaf_nodes: int, rules: Mapping[str, Rules]
    ) -> None:
        self.table, self.n_train, self.max_leaf_nodes, self.rules = (
            table,
            n_train,
            max_leaf_nodes,
            rules,
        )
        sizes = [len(bins.examples()) for bins in table.bins.values()]
        self._histograms = HistogramMaker(
            [codes[:n_train] for codes in table.codes.values()], sizes
        )

    def grow(self, bag: Mask, residuals: Sequence[float]) -> Shape:
        """The questions that best explain the residuals of the rows in the bag."""
        shape = Shape({}, {0: self.table.everyone})
        tallies, unit = as_tallies(residuals[: self.n_train])
        histograms = {0: self._count(bag, tallies)}
        offers = self._offers(histograms)
        while offers:
            position = max(offers, key=lambda leaf: offers[leaf].gain)
            gain, split = offers.pop(position)
            left, right = 2 * len(shape.nodes) + 1, 2 * len(shape.nodes) + 2
            shape.nodes[position] = Node(split, left, right, gain * unit * unit)
            shape.leaves[left], shape.leaves[right] = self.table.sides(
                shape.leaves.pop(position), split
            )
            if len(shape.leaves) == self.max_leaf_nodes:
                break
            parent = histograms.pop(position)
            in_left = shape.leaves[left] & bag
            small, large = (
                (left, right) if 2 * in_left.bit_count() < parent.total else (right, left)
            )
            counted = self._count(shape.leaves[small] & bag, tallies)
            children = {small: counted, large: parent.minus(counted)}
            histograms |= children
            offers |= self._offers(children)
        return shape

    def _count(self, rows: Mask, tallies: Sequence[Tally]) -> Histogram:
        return self._histograms.count(rows_in(rows), tallies)

    def _offers(self, histograms: Mapping[int, Histogram]) -> dict[int, Candidate]:
        """The best split of each leaf that has one. Of equal gains, the earlier column wins."""
        offers: dict[int, Candidate] = {}
        for position, (total, tallies) in histograms.items():
            best = 0.0
            for (name, bins), span in zip(
                self.table.bins.items(), self._histograms.spans, strict=True
            ):
                if found := best_of_column(
                    name, bins, tallies[span], total, self.rules[name], best
                ):
                    offers[position], best = found, found.gain
        return offers
