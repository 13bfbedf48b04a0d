"""Searches for near rows, asked only about a strip of the table.

Sort the rows along the column that is most spread out. A row that is within some distance of a
point is at least as close along that column, so all such rows lie side by side.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import dist, isqrt

from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.algorithms.ch16_neighbors import Neighbor, nearest
from mlbook.algorithms.ch22_dbscan import neighbors
from mlbook.support.inputs import Point

MARGIN = 1 + 1e-9  # for a distance's rounding


class Strips:
    """
    >>> Strips([(9, 0), (1, 0), (2, 5), (2, 1)]).neighbors((2, 0), eps=1)
    [1, 3]
    """

    def __init__(self, rows: Sequence[Point]) -> None:
        spreads = [_middle_half(column) for column in zip(*rows, strict=True)]
        self.axis = spreads.index(max(spreads))
        self.order = sorted(range(len(rows)), key=lambda i: rows[i][self.axis])
        self.rows, self.sorted_rows = rows, [rows[i] for i in self.order]
        self.values = [row[self.axis] for row in self.sorted_rows]

    def strip(self, point: Vector, distance: float) -> slice:
        """The sorted rows that could be within this distance."""
        middle, reach = point[self.axis], distance * MARGIN
        start = bisect_left(self.values, middle - reach)
        return slice(start, bisect_right(self.values, middle + reach))

    def neighbors(self, point: Point, eps: float) -> list[int]:
        """Chapter 22's `neighbors`, in another order."""
        strip = self.strip(point, eps)
        positions = self.order[strip]
        return [positions[i] for i in neighbors(point, self.sorted_rows[strip], eps)]

    def nearest(self, point: Vector, k: int) -> list[Neighbor]:
        """Chapter 16's `nearest`. None is farther than the kth of those beside the point."""
        place, width = bisect_left(self.values, point[self.axis]), isqrt(k * len(self.rows))
        beside = self.sorted_rows[max(place - width, 0) : place + width]
        farthest = sorted([dist(point, row) for row in beside])[k - 1]
        near = sorted(self.order[self.strip(point, farthest)])  # so that ties go to the earlier
        return [Neighbor(d, near[i]) for d, i in nearest(point, [self.rows[i] for i in near], k)]


def _middle_half(column: Vector) -> float:
    """The distance between the quartiles, which one wild value cannot stretch."""
    ordered = sorted(column)
    return ordered[len(ordered) * 3 // 4] - ordered[len(ordered) // 4]
