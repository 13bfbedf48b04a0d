"""Chapter 10: a standardised column that can skip its commonest value.

A dummy is 0 in most rows, so most of the work of multiplying it out changes nothing. We store the
commonest value once, and for each other row only how far it differs from that. Skipping costs more
for each row that is left, so a column with no usual value keeps all its rows.

>>> column = SparseColumn([0, 0, 6, 0], origin=2, unit=2)  # stands for [-1, -1, 2, -1]
>>> column.usual, column.rows, column.differences
(-1.0, [2], [3.0])
>>> column.dot([1, 1, 10, 1], total=13)
17.0
"""

from collections.abc import Sequence

from mlbook.linalg import add_scaled, dot
from mlbook.stats import most_frequent


class SparseColumn:
    """The values (cell - origin) / unit."""

    def __init__(self, cells: Sequence[float], origin: float, unit: float) -> None:
        commonest = most_frequent(cells)
        self.origin, self.unit = origin, unit
        self.usual: float = (commonest - origin) / unit
        self.skips = cells.count(commonest) > len(cells) / 3
        self.rows = [row for row, cell in enumerate(cells) if cell != commonest or not self.skips]
        self.differences = [(cells[row] - commonest) / unit for row in self.rows]

    def dot(self, values: Sequence[float], total: float) -> float:
        """The dot product with `values`, whose sum is `total`."""
        own = [values[row] for row in self.rows] if self.skips else values
        return self.usual * total + dot(self.differences, own)


def weighted_sums(
    columns: Sequence[SparseColumn], weights: Sequence[float], intercept: float, n: int
) -> list[float]:
    """For each of the n rows, the intercept plus each column's value times its weight."""
    sums = [intercept + dot([column.usual for column in columns], weights)] * n
    for column, weight in zip(columns, weights, strict=True):
        if column.skips:
            for row, difference in zip(column.rows, column.differences, strict=True):
                sums[row] += weight * difference
        else:
            sums = add_scaled(sums, weight, column.differences)
    return sums
