"""Ruling out most rows before kNN measures any distance. It changes no answer.

Round every training row to a fine grid. Squared distances on the grid are whole numbers, and

    |row - point|^2 = |row|^2 - 2 * (row . point) + |point|^2

needs only multiplying and adding. So we pack each column into one huge integer, with 32 bits for
each row, and Python does that arithmetic for all the rows at once. Rounding moves a distance by
no more than a known slack. A row that is farther than k others, even allowing for it, is out.

That makes predicting about 4 times quicker with 1,000 training rows, and 9 times with 10,000.

>>> Shortlist([(float(n),) for n in range(1000)]).rows_near((0.2,), k=2)
[0, 1]
"""

import sys
from array import array
from collections.abc import Iterable, Sequence
from heapq import nsmallest
from math import dist, isfinite, isqrt
from operator import mul

from mlbook.shortcuts.edits import unchanged
from mlbook.shortcuts.flags import positions_of_ones
from mlbook.support.inputs import Point

MANY_ROWS = 200  # with fewer, measuring them all is as quick
TOP_BIT = 2**31
SAMPLE = 8  # the first guess at the kth distance comes from one row in this many


def can_shortlist(points: Sequence[Point], nearest: object, distance: object) -> bool:
    """Whether there are rows enough, and kNN still looks for the nearest in a straight line."""
    return len(points) >= MANY_ROWS and distance is dist and unchanged(nearest)


class Shortlist:
    """The training rows, packed."""

    def __init__(self, points: Sequence[Point]) -> None:
        columns = list(zip(*points, strict=True))
        self.count, self.lows = len(points), list(map(min, columns))
        self.steps = isqrt(TOP_BIT // len(columns)) // 2 - 1  # so that no sum reaches the top bit
        widest = max(max(column) - low for column, low in zip(columns, self.lows, strict=True))
        self.step = widest / self.steps if isfinite(widest) else 0
        grid = [
            [round((value - low) / self.step) for value in column]
            if self.step
            else [0] * self.count
            for column, low in zip(columns, self.lows, strict=True)
        ]
        self.columns = list(map(_pack, grid))
        self.squares = _pack(sum(map(mul, row, row)) for row in zip(*grid, strict=True))
        self.ones = _pack([1] * self.count)
        self.slack = 2 * (isqrt(len(columns)) + 1)

    def rows_near(self, point: Point, k: int) -> Sequence[int]:
        """In order, the positions of some rows that are sure to include the k nearest."""
        offsets = [value - low for value, low in zip(point, self.lows, strict=True)]
        reach = self.step * self.steps
        if (
            not (self.step and -reach <= min(offsets) <= max(offsets) <= 2 * reach)
            or self.count < k * SAMPLE
        ):
            return range(self.count)
        place = [round(offset / self.step) for offset in offsets]
        products = sum(2 * q * column for q, column in zip(place, self.columns, strict=True) if q)
        packed = self.squares + sum(map(mul, place, place)) * self.ones - products
        squares = array("I", packed.to_bytes(4 * self.count, sys.byteorder))

        # Taking each square from TOP_BIT + guess leaves the top bit set where it is no higher.
        guess = min(self._limit(squares[::SAMPLE], k), TOP_BIT - 1)
        within = (TOP_BIT + guess) * self.ones - packed
        tops = within.to_bytes(4 * self.count, sys.byteorder)[_TOP_BYTE::4].translate(_TOP_BIT_OF)
        rows = positions_of_ones(tops)
        limit = self._limit([squares[row] for row in rows], k)
        return [row for row in rows if squares[row] <= limit]

    def _limit(self, squares: Iterable[int], k: int) -> int:
        """The highest square that could still belong to one of the k nearest."""
        return (isqrt(nsmallest(k, squares)[-1]) + 1 + self.slack) ** 2


def _pack(numbers: Iterable[int]) -> int:
    return int.from_bytes(array("I", numbers), sys.byteorder)


_TOP_BYTE = 3 if sys.byteorder == "little" else 0
_TOP_BIT_OF = bytes(byte >> 7 for byte in range(256))
