"""Chapters 3 and 10: what is worth knowing about a table's columns before growing trees on it.

Deep in a tree most dummies are constant, and the rest have their rarer value in only a few rows.
Finding both without reading every cell grows trees on a table of dummies 3 to 4 times as fast.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import compress, repeat
from operator import and_, eq, or_
from typing import NamedTuple

from mlbook.models.trees.impurity import Group
from mlbook.support.inputs import Columns

BYTE = 256


class TwoValues(NamedTuple):
    """A column with just one cut: the rows that have its rarer value, and one that does not."""

    rarer_rows: frozenset[int]
    commoner_row: int


class ColumnIndex:
    """The columns, and each row as one whole number.

    A row's number has a byte for each column: its value's rank there, or 0 if the column has too
    many values for a byte to tell apart.
    """

    def __init__(self, columns: Columns) -> None:
        self.columns = dict(columns)
        self.two_valued: dict[str, TwoValues] = {}
        self.many_valued: dict[int, Sequence[float]] = {}  # by the column's position
        ranks, rows = [], list(range(len(next(iter(columns.values())))))
        for position, (name, column) in enumerate(columns.items()):
            values = set(column)
            if len(values) > BYTE:
                self.many_valued[position] = column
                ranks.append(bytes(len(column)))
            else:
                rank_of = {value: rank for rank, value in enumerate(sorted(values))}
                ranks.append(bytes(map(rank_of.__getitem__, column)))
            if len(values) == 2:
                self.two_valued[name] = _two_values(rows, ranks[-1])
            elif len(values) > 2:  # only these get sorted, and a list sorts faster than a tuple
                self.columns[name] = list(column)
        cells = b"".join(ranks)
        self.packed_rows = [int.from_bytes(cells[row :: len(rows)]) for row in rows]

    def varying(self, group: Group) -> list[str]:
        """The columns, in order, that are not constant in this group. Only they have a cut.

        A bit differs between the rows when it is set in some of them but not in all.
        """
        rows = group.rows
        packed = list(map(self.packed_rows.__getitem__, rows))
        differing = reduce(or_, packed) ^ reduce(and_, packed)
        varies = bytearray(differing.to_bytes(len(self.columns)))
        for position, column in self.many_valued.items():
            first = column[rows[0]]
            varies[position] = first != column[rows[-1]] or any(column[r] != first for r in rows)
        return list(compress(self.columns, varies))


def _two_values(rows: Sequence[int], ranks: bytes) -> TwoValues:
    rarer = int(2 * ranks.count(1) < len(ranks))
    return TwoValues(
        frozenset(compress(rows, map(eq, ranks, repeat(rarer)))), ranks.index(1 - rarer)
    )
