"""Chapter 12, further reading: more columns than rows.

Any n rows lie in a space of at most n directions, however many columns they have. Measuring them
along n axes in that space changes no length or angle. So ridge can run on those n new columns, and
its coefficients be turned back. Of all the formulas that fit equally well, that gives the one with
the least `sum(w ** 2)`.

>>> on_fewer_columns([[3, -3], [4, -4], [0, 0]], t=[50, -50])
[6.0, 8.0, 0.0]
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import hypot

from .ch07_linear_algebra import Vector, add_scaled, dot, times, weighted_sum
from .ch07_regression import Method, least_squares


def without(axes: Iterable[Vector], vector: Vector) -> Vector:
    """What is left of a vector once its part along each axis is taken off."""
    for axis in axes:
        vector = add_scaled(vector, -dot(vector, axis), axis)
    return vector


def gram_schmidt(vectors: Iterable[Vector]) -> Iterator[Vector]:
    """Axes of length 1, at right angles: what each vector has that the earlier ones lack.

    >>> list(gram_schmidt([[2, 0], [5, 0], [1, 3]]))
    [[1.0, 0.0], [0.0, 1.0]]
    """
    axes: list[Vector] = []
    for vector in vectors:
        left = without(axes, vector)
        if hypot(*left) < 1e-3 * hypot(*vector):  # so little is left that its rounding matters
            left = without(axes, left)
        if (length := hypot(*left)) > 1e-13 * hypot(*vector):
            axes.append([value / length for value in left])
            yield axes[-1]


def on_fewer_columns(
    columns: Sequence[Vector], t: Vector, method: Method = least_squares
) -> list[float]:
    """A coefficient for each centred column, from those that `method` finds along the axes."""
    rows = list(zip(*columns, strict=True))
    axes = list(islice(gram_schmidt(rows), len(rows) - 1))  # centring used up one direction
    w = method([times(rows, axis) for axis in axes], t)
    return weighted_sum([0.0] * len(columns), w, axes)
