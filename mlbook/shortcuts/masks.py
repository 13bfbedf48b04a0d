"""Asking one of boosting's questions of every row at once.

A set of rows is kept as a mask: one huge integer with a byte for each row, 1 if the row is in the
set. `bytes.translate` turns a binned column into the mask of the rows that go left, and `&` and `^`
cut any set by it. Python does each of those in one step, with no loop of ours over the rows, so
finding every row's leaf is about 40 times quicker than walking each row down the tree.

>>> from mlbook.shortcuts.bins import NumberBins
>>> table = BinnedTable({"a": NumberBins((15.0,))}, {"a": [10, 20, 12]})
>>> list(table.goes_left(NumberSplit("a", 15.0, False)))
[1, 0, 1]
"""

from collections.abc import Mapping, Sequence

from mlbook.algorithms.ch03_tree import Node, walk
from mlbook.algorithms.ch17_splits import CategorySplit, NumberSplit
from mlbook.models.trees.tree import Tree
from mlbook.shortcuts.bins import Bins
from mlbook.support.inputs import Columns

MOST_LEAVES = 128  # so that each node's position fits in a byte
FEW_ROWS = 20  # for these, binning the table would take longer than walking the trees


class BinnedTable:
    """A table's columns as bin numbers. A column is converted when it is first asked about."""

    def __init__(self, bins: Mapping[str, Bins], columns: Columns) -> None:
        self.bins, self._columns = bins, columns
        self._length = len(next(iter(columns.values())))
        self._everyone = int.from_bytes(b"\1" * self._length)
        self._codes: dict[str, bytes] = {}
        self._answers: dict[NumberSplit | CategorySplit, bytes] = {}

    def __len__(self) -> int:
        return self._length

    def codes(self, column: str) -> bytes:
        """Each row's bin."""
        if column not in self._codes:
            self._codes[column] = self.bins[column].encode(self._columns[column])
        return self._codes[column]

    def goes_left(self, split: NumberSplit | CategorySplit) -> bytes:
        """For each row, 1 if it goes left and otherwise 0."""
        if split[:-1] not in self._answers:
            values = self.bins[split.column].values()
            answers = bytes(split.goes_left({split.column: value}) for value in values)
            self._answers[split[:-1]] = answers.ljust(256, b"\0")
        return self.codes(split.column).translate(self._answers[split[:-1]])

    def leaf_positions(self, tree: Tree) -> bytes:
        """For each row, the position in `tree.nodes` of the leaf that it reaches."""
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
        score, cells = start, {name: column[row] for name, column in columns.items()}
        for tree in trees:
            score += walk(tree.root, cells).value
        scores.append(score)
    return scores
