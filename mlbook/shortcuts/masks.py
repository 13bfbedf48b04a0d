"""Asking one of boosting's questions of every row at once.

A set of rows is kept as a mask: one huge integer with a byte for each row, 1 if the row is in the
set. `bytes.translate` turns a binned column into the mask of the rows that go left, and `&` and `^`
cut any set by it. Python does each of those in one step, with no loop of ours over the rows, so
finding every row's leaf is about 40 times quicker than walking each row down the tree.

>>> from mlbook.shortcuts.bins import NumberBins
>>> table = BinnedTable({"a": NumberBins((15.0,))}, {"a": [10, 20, 12]})
>>> list(table.goes_left(Split("a", 15.0)))
[1, 0, 1]
"""

from collections.abc import Mapping, Sequence

from mlbook.models.trees.nodes import CategorySplit, Node, Split, Tree, walk
from mlbook.shortcuts.bins import Bins
from mlbook.shortcuts.edits import unchanged
from mlbook.support.inputs import Columns

MOST_LEAVES = 128  # so that each node's position fits in a byte
FEW_ROWS = 20  # for these, binning the table would take longer than walking the trees


class BinnedTable:
    """A table's columns as bin numbers. A column is converted when it is first asked about."""

    def __init__(self, bins: Mapping[str, Bins], columns: Columns) -> None:
        self.bins, self._columns = bins, columns
        self._length = len(next(iter(columns.values())))
        self._everyone = int.from_bytes(b"\1" * self._length)
        self._asks_bins = unchanged(walk, Split.goes_left, CategorySplit.goes_left)
        self._codes: dict[str, bytes] = {}
        self._answers: dict[Split | CategorySplit, bytes] = {}

    def __len__(self) -> int:
        return self._length

    def codes(self, column: str) -> bytes:
        """Each row's bin."""
        if column not in self._codes:
            self._codes[column] = self.bins[column].encode(self._columns[column])
        return self._codes[column]

    def goes_left(self, split: Split | CategorySplit) -> bytes:
        """For each row, 1 if it goes left and otherwise 0."""
        if not self._asks_bins:
            return bytes(map(split.goes_left, self._columns[split.column]))
        if split not in self._answers:
            values = self.bins[split.column].values()
            self._answers[split] = bytes(map(split.goes_left, values)).ljust(256, b"\0")
        return self.codes(split.column).translate(self._answers[split])

    def leaf_positions(self, tree: Tree) -> bytes:
        """For each row, the position in `tree.nodes` of the leaf that it reaches."""
        if not self._asks_bins:
            positions = {id(node): position for position, node in enumerate(tree.nodes)}
            leaves = (walk(tree.nodes, self._columns, row) for row in range(len(self)))
            return bytes(positions[id(leaf)] for leaf in leaves)
        masks = {0: self._everyone}
        for position, node in enumerate(tree.nodes):
            if isinstance(node, Node):
                rows = masks.pop(position)
                masks[node.left] = rows & int.from_bytes(self.goes_left(node.split))
                masks[node.right] = rows ^ masks[node.left]
        return sum(position * mask for position, mask in masks.items()).to_bytes(self._length)


def walked_scores(start: float, trees: Sequence[Tree], columns: Columns, n: int) -> list[float]:
    """What `add_tree` makes of the start and these trees, for n rows that are too few to bin."""
    scores = []
    for row in range(n):
        score = start
        for tree in trees:
            score += walk(tree.nodes, columns, row).value
        scores.append(score)
    return scores
