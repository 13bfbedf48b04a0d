"""A table with more columns than rows, turned so that it has no more columns than rows.

Any n rows lie in a space of at most n directions, however many columns they have. Measuring them
along n axes in that space changes no length or angle, so least squares, ridge and PCA can run on
the n new columns as they are, and their weights be turned back. Ridge on 100 rows of 5,000
columns then takes seconds, not an hour.

>>> narrow = Narrowed([[3, -3], [4, -4], [0, 0]], most=1)
>>> narrow.columns, narrow.widen([10])
([[5.0, -5.0]], [6.0, 8.0, 0.0])
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from math import hypot

from mlbook.algorithms.ch07_linear_algebra import Vector, add_scaled, dot, weighted_sum
from mlbook.shortcuts.sparse import prepared, quick_dot


class Narrowed:
    """The rows' positions along at most `most` axes; with `fill`, along exactly that many."""

    def __init__(self, columns: Sequence[Vector], most: int, fill: bool = False) -> None:
        self.width = len(columns)
        rows = prepared(list(zip(*columns, strict=True)))
        spare = ([float(i == j) for j in range(self.width)] for i in range(self.width * fill))
        self.axes = prepared(list(islice(_gram_schmidt(chain(rows, spare)), most)))
        self.columns = [[quick_dot(row, axis) for row in rows] for axis in self.axes]

    def widen(self, weights: Vector) -> list[float]:
        """The weights of the original columns that do what these do for the new ones."""
        return weighted_sum([0.0] * self.width, weights, self.axes)


def _gram_schmidt(vectors: Iterable[Vector]) -> Iterator[Vector]:
    """Axes of length 1, at right angles: what each vector has left that the earlier ones lack."""
    axes: list[Vector] = []
    for vector in vectors:
        left = _without(axes, vector)
        if hypot(*left) < 1e-3 * hypot(*vector):  # so little is left that its rounding matters
            left = _without(axes, left)
        if (length := hypot(*left)) > 1e-13 * hypot(*vector):
            axes.append([value / length for value in left])
            yield axes[-1]


def _without(axes: Sequence[Vector], vector: Vector) -> Vector:
    for axis in axes:
        vector = add_scaled(vector, -dot(vector, axis), axis)
    return vector
