"""Chapters 7 and 13: the little linear algebra that our models need.

A vector is a list of numbers, and a matrix is a list of its rows.
"""

from collections.abc import Sequence
from operator import mul
from typing import TypeAlias

Vector: TypeAlias = Sequence[float]


def dot(u: Vector, v: Vector) -> float:
    """The dot product: u[0] * v[0] + u[1] * v[1] + ...

    >>> dot([1, 2], [3, 4])
    11
    """
    total: float = sum(map(mul, u, v))
    return total
