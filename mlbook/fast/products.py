"""Chapter 21's `dot_products`, about twice as quick, and the same but for rounding.

For vectors of length 1, dot(u, v) is 1 - dist(u, v)**2 / 2, and math's `dist` is written in C.
"""

from math import dist, hypot

from mlbook.algorithms import ch21_network as plain
from mlbook.algorithms.ch07_linear_algebra import Matrix, Vector


def dot_products(us: plain.Rows, vs: plain.Rows) -> Matrix:
    if not us or len(us[0]) < 8:  # short vectors are quicker multiplied out
        return plain.dot_products(us, vs)
    others = list(map(_length_and_direction, vs))
    return [
        [length * other * (1 - (gap := dist(u, v)) * gap * 0.5) for other, v in others]
        for length, u in map(_length_and_direction, us)
    ]


def _length_and_direction(vector: Vector) -> tuple[float, Vector]:
    divisor = (length := hypot(*vector)) or 1.0
    return length, tuple([value / divisor for value in vector])
