"""Chapter 17: asking a question of every row at once.

A set of rows is kept as a mask: one huge integer with a byte for each row, 1 if the row is in the
set. `bytes.translate` turns a binned column into the mask of the rows that go left, and `&` and `^`
cut any set by it. Python does each of those in one step, with no loop of ours over the rows.

>>> from mlbook.models.boosting.bins import NumberBins
>>> table = BinnedTable({"a": NumberBins((15.0,))}, {"a": [10, 20, 12]})
>>> [list(table.flags(side)) for side in table.sides(table.everyone, Split("a", 15.0))]
[[1, 0, 1], [0, 1, 0]]
"""

from collections.abc import Mapping
from typing import TypeAlias

from mlbook.models.boosting.bins import Bins
from mlbook.models.trees.nodes import CategorySplit, Leaf, Split, Tree
from mlbook.shortcuts.flags import positions_of_ones
from mlbook.support.inputs import Columns

Mask: TypeAlias = int
MOST_LEAVES = 128  # so that each node's position fits in a byte


def as_mask(flags: bytes) -> Mask:
    """The mask of the rows whose byte is 1."""
    return int.from_bytes(flags, "little")


def rows_in(mask: Mask) -> list[int]:
    """The positions of a mask's rows."""
    return positions_of_ones(mask.to_bytes((mask.bit_length() + 7) // 8, "little"))


class BinnedTable:
    """A table's columns as bin numbers."""

    def __init__(self, bins: Mapping[str, Bins], columns: Columns) -> None:
        self.bins = bins
        self.codes = {name: bins[name].encode(columns[name]) for name in bins}
        self.length = len(next(iter(self.codes.values())))
        self.everyone = as_mask(b"\1" * self.length)
        self._answers: dict[Split | CategorySplit, bytes] = {}

    def flags(self, mask: Mask) -> bytes:
        """Each row's byte."""
        return mask.to_bytes(self.length, "little")

    def sides(self, rows: Mask, split: Split | CategorySplit) -> tuple[Mask, Mask]:
        """Those of the rows that go left, and those that go right."""
        if split not in self._answers:
            examples = self.bins[split.column].examples()
            self._answers[split] = bytes(map(split.goes_left, examples)).ljust(256, b"\0")
        left = rows & as_mask(self.codes[split.column].translate(self._answers[split]))
        return left, rows ^ left

    def leaf_positions(self, tree: Tree) -> bytes:
        """For each row, the position in `tree.nodes` of the leaf that it reaches."""
        masks = {0: self.everyone}
        for position, node in enumerate(tree.nodes):
            if not isinstance(node, Leaf):
                masks[node.left], masks[node.right] = self.sides(masks.pop(position), node.split)
        return self.positions(masks)

    def positions(self, masks: Mapping[int, Mask]) -> bytes:
        """For each row, the key of the one mask that holds it."""
        return self.flags(sum(position * mask for position, mask in masks.items()))


def add_tree(scores: list[float], tree: Tree, positions: bytes) -> list[float]:
    """Each row's score plus the value of its leaf, which is `tree.nodes[its position]`."""
    values = [node.value if isinstance(node, Leaf) else 0.0 for node in tree.nodes]
    return [score + values[position] for score, position in zip(scores, positions, strict=True)]
