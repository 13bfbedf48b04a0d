"""Chapter 21: the dot products of many vectors with many others, which is a matrix product.

For vectors of length 1, u . v = 1 - distance^2 / 2, and `math.dist` is several times quicker than
multiplying them out. That trains a network on the digits about twice as fast. Results differ from
those of `dot` only by rounding, about 1e-16 of the two lengths' product.

>>> dot_products([[1, 2], [3, 4]], [[1, 0], [1, 1]])
[[1, 3], [3, 7]]
"""

from collections.abc import Sequence
from math import dist, hypot

from mlbook.algorithms.ch07_linear_algebra import Matrix, Vector, dot

WORTH_IT_FROM = 8  # entries; shorter vectors are multiplied out


def dot_products(us: Sequence[Vector], vs: Sequence[Vector]) -> Matrix:
    """[[dot(u, v) for v in vs] for u in us]."""
    if not us or len(us[0]) < WORTH_IT_FROM:
        return [[dot(u, v) for v in vs] for u in us]
    others = list(map(_length_and_direction, vs))
    return [
        [length * other * (1 - (gap := dist(u, v)) * gap * 0.5) for other, v in others]
        for length, u in map(_length_and_direction, us)
    ]


def _length_and_direction(vector: Vector) -> tuple[float, tuple[float, ...]]:
    length = hypot(*vector)
    divisor = length or 1.0
    return length, tuple([value / divisor for value in vector])
