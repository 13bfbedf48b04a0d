"""Chapter 22's `neighbors`, asked only about the rows that one column cannot rule out.

Two rows that are within eps of each other are within eps in every column. With the rows sorted by
their most spread-out column, a binary search finds the strip that can hold a point's neighbours.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence

from mlbook.algorithms.ch09_outliers import quantile
from mlbook.algorithms.ch14_kmeans import Point
from mlbook.algorithms.ch22_dbscan import neighbors


def neighbors_among(rows: Sequence[Point], eps: float) -> Callable[[Point], list[int]]:
    spreads = [quantile(cells, 0.9) - quantile(cells, 0.1) for cells in zip(*rows, strict=True)]
    column, reach = spreads.index(max(spreads)), eps * (1 + 1e-9)  # a distance may round down
    order = sorted(range(len(rows)), key=lambda i: rows[i][column])
    in_order, values = [rows[i] for i in order], [rows[i][column] for i in order]

    def find(point: Point) -> list[int]:
        start = bisect_left(values, point[column] - reach)
        strip = in_order[start : bisect_right(values, point[column] + reach)]
        return sorted([order[start + i] for i in neighbors(point, strip, eps)])

    return find
