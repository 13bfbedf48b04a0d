"""Chapter 17's `add_tree`, asking each question of every row at once.

A set of rows is kept as a mask: one huge integer with a byte for each row, 1 if the row is in the
set. `bytes.translate` turns a binned column into the mask of the rows that go left, and `&` and `^`
cut any set by it. Python does each of those in one step, with no loop of ours over the rows.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from mlbook.algorithms.ch03_tree import Leaf
from mlbook.algorithms.ch17_bins import Bins
from mlbook.algorithms.ch17_boosting import Column, Tree

MOST_LEAVES = 128  # a leaf's number must fit in a byte
FEW_ROWS = 20  # for these, binning the table takes longer than walking the trees


class ByteRows:
    """A table with a byte for each cell: its bin. A column is converted when first asked about."""

    def __init__(self, bins: Mapping[str, Bins], columns: Mapping[str, Sequence[Any]]) -> None:
        self.bins, self._columns = bins, columns
        self._length = len(next(iter(columns.values())))
        self.everyone = int.from_bytes(b"\1" * self._length)
        self._codes: dict[str, bytes] = {}
        self._answers: dict[Any, bytes] = {}

    def __len__(self) -> int:
        return self._length

    def codes(self, column: str) -> bytes:
        if column not in self._codes:
            self._codes[column] = bytes(self.bins[column].encode(self._columns[column]))
        return self._codes[column]

    def goes_left(self, split: Any) -> bytes:
        """For each row, 1 if it goes left and otherwise 0."""
        question = split[:-1]  # without its gain
        if question not in self._answers:
            values = self.bins[split.column].values()
            answers = bytes(split.goes_left({split.column: value}) for value in values)
            self._answers[question] = answers.ljust(256, b"\0")
        return self.codes(split.column).translate(self._answers[question])


def add_tree(scores: Column, tree: Tree, rows: ByteRows) -> list[float]:
    values: list[float] = []
    numbers, pending = 0, [(tree, rows.everyone)]  # each row's byte will be its leaf's number
    while pending:
        part, mask = pending.pop()
        if isinstance(part, Leaf):
            numbers |= len(values) * mask
            values.append(part.value)
        else:
            left = mask & int.from_bytes(rows.goes_left(part.split))
            pending += [(part.left, left), (part.right, mask ^ left)]
    leaves = numbers.to_bytes(len(rows))
    return [score + values[leaf] for score, leaf in zip(scores, leaves, strict=True)]
