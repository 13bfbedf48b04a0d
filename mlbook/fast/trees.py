"""Growing one tree on columns of numbers, with a row as just its position in them.

It gives the tree of `ch03_tree.grow`, with `best_split` or `best_number_split` to find its splits.
Deep in a tree most dummies are constant, and the rest have their rarer value in a few rows, so it
finds both without reading every cell. The search within one column is in sweeps.py.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from itertools import compress
from operator import and_, or_
from typing import Any

from mlbook.algorithms.ch03_tree import Example, Impurity, Leaf, Node, Split, midpoint
from mlbook.fast.sweeps import Sweeps

BYTE = 256
Draw = Callable[[list[str]], list[str]]


class QuickTrees:
    """What is worth knowing about a table before growing trees on it.

    Each row is packed into one whole number, with a byte for each column: its value's rank there,
    or 0 if the column has too many values for a byte. With no `impurity`, the labels are numbers.
    """

    def __init__(
        self,
        columns: Mapping[str, Sequence[float]],
        labels: Sequence[Any],
        impurity: Impurity | None,
        min_leaf: int,
    ) -> None:
        self.columns, self.labels = dict(columns), labels
        self.impurity, self.min_leaf = impurity, min_leaf
        self.many_valued: dict[int, Sequence[float]] = {}  # by the column's position
        self.two_valued: dict[str, tuple[frozenset[int], int]] = {}  # rarer rows, and another row
        ranks, n = [], len(labels)
        for position, (name, column) in enumerate(columns.items()):
            values = set(column)
            if len(values) > BYTE:
                self.many_valued[position] = column
                ranks.append(bytes(n))
            else:
                rank_of = {value: rank for rank, value in enumerate(sorted(values))}
                ranks.append(bytes(map(rank_of.__getitem__, column)))
            if len(values) == 2:
                rarer = int(2 * ranks[-1].count(1) < n)
                rows = frozenset(compress(range(n), map(rarer.__eq__, ranks[-1])))
                self.two_valued[name] = rows, ranks[-1].index(1 - rarer)
            elif len(values) > 2:  # only these get sorted, and a list is a quicker key than a tuple
                self.columns[name] = list(column)
        cells = b"".join(ranks)
        self.packed_rows = [int.from_bytes(cells[row::n]) for row in range(n)]

    def grow(
        self,
        weights: Sequence[float],
        make_leaf: Callable[[list[Example]], Leaf],
        max_depth: float,
        draw: Draw | None = None,
    ) -> Node | Leaf:
        """The tree of the rows that weigh anything. With `draw`, its nodes keep no `leaf`."""
        labels, sweeps = self.labels, Sweeps(self.labels, weights, self.impurity, self.min_leaf)
        everyone = list(compress(range(len(labels)), weights))
        examples = {row: Example({}, labels[row], weights[row]) for row in everyone}

        def grow(rows: list[int], depth: float) -> Node | Leaf:
            split = None
            if depth and len({labels[row] for row in rows}) > 1:
                names = self._varying(rows)
                split = self._best_split(rows, draw(names) if draw else names, sweeps)
            if split is None:
                return make_leaf([examples[row] for row in rows])
            column, threshold = self.columns[split.column], split.threshold
            left = grow([row for row in rows if column[row] <= threshold], depth - 1)
            right = grow([row for row in rows if column[row] > threshold], depth - 1)
            return Node(
                split, left, right, None if draw else make_leaf([examples[r] for r in rows])
            )

        return grow(everyone, max_depth)

    def _varying(self, rows: list[int]) -> list[str]:
        """The columns that are not constant: a bit differs if it is set in just some rows."""
        packed = list(map(self.packed_rows.__getitem__, rows))
        differing = reduce(or_, packed) ^ reduce(and_, packed)
        varies = bytearray(differing.to_bytes(len(self.columns)))
        for position, column in self.many_valued.items():
            first = column[rows[0]]
            varies[position] = first != column[rows[-1]] or any(column[r] != first for r in rows)
        return list(compress(self.columns, varies))

    def _best_split(self, rows: list[int], names: list[str], sweeps: Sweeps) -> Split | None:
        if len(rows) < 2 * self.min_leaf:
            return None
        sweep, most = sweeps.of(rows)
        members = set(rows) if self.two_valued else set()
        best, highest = None, float("-inf")
        for name in names:
            column = self.columns[name]
            if two := self.two_valued.get(name):  # either side of its only cut gives the gain
                order = [*(members & two[0]), two[1]]
            else:
                order = sorted(rows, key=column.__getitem__)
            count, highest = sweep(order, column, highest)
            if count:
                best = name, column[order[count - 1]], column[order[count]]
                if highest >= most:
                    break
        return best and Split(best[0], midpoint(min(best[1:]), max(best[1:])), highest)
