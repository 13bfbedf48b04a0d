"""Chapter 16's `nearest`, asked only about the rows that a rough measure cannot rule out.

Round the rows to a grid, where a squared distance is the whole number dot(row, row) -
2 * dot(row, point) + dot(point, point). With each column packed into one huge integer, 32 bits to
a row, Python works that out for all the rows at once.
"""

from array import array
from collections.abc import Callable, Sequence
from heapq import nsmallest
from math import inf, isqrt
from operator import mul
from sys import byteorder

from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.algorithms.ch16_neighbors import Neighbor, nearest


def nearest_among(rows: Sequence[Vector], k: int) -> Callable[[Vector], list[Neighbor]]:
    lows, highs = ([pick(cells) for cells in zip(*rows, strict=True)] for pick in (min, max))
    steps = isqrt(2**32 // len(lows)) // 2 - 1  # so that no square outgrows its 32 bits
    step = max(high - low for low, high in zip(lows, highs, strict=True)) / steps
    if not 1e-300 < step < inf:
        return lambda point: nearest(point, rows, k)
    grid = [[round((v - low) / step) for v, low in zip(row, lows, strict=True)] for row in rows]
    parts = [[1] * len(rows), [sum(map(mul, row, row)) for row in grid], *zip(*grid, strict=True)]
    ones, lengths, *columns = (int.from_bytes(array("I", part), byteorder) for part in parts)
    slack = 2 * isqrt(len(lows)) + 3  # rounding moves two distances no farther apart than this

    def find(point: Vector) -> list[Neighbor]:
        offsets = [(value - low) / step for value, low in zip(point, lows, strict=True)]
        if not -steps <= min(offsets) <= max(offsets) <= 2 * steps:
            return nearest(point, rows, k)
        place = list(map(round, offsets))
        products = sum(2 * p * column for p, column in zip(place, columns, strict=True) if p)
        packed = lengths - products + sum(map(mul, place, place)) * ones
        squares = array("I", packed.to_bytes(4 * len(rows), byteorder))
        limit = (isqrt(nsmallest(k, squares)[-1]) + slack) ** 2
        near = [i for i, square in enumerate(squares) if square <= limit]
        return [Neighbor(d, near[i]) for d, i in nearest(point, [rows[i] for i in near], k)]

    return find
