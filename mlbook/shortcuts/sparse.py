"""Dot products and weighted sums that skip most of the multiplying. They change only rounding.

`quick_dot` is `linalg.dot`, and `quick_sum` is `linalg.weighted_sum`. On plain lists they do just
that. They are quicker on the vectors that `prepared` returns, which are still sequences of the
same numbers, but have been looked over once:

- A dummy column holds one value in most rows, so only the other rows need multiplying. That makes
  logistic regression on 2,000 census rows of 100 columns about 3.5 times quicker.
- For two vectors of length 1, u . v = 1 - distance^2 / 2, and `math.dist` is far quicker than
  multiplying out. That makes least squares on 100 columns over twice as quick.

>>> (column,) = prepared([[0, 0, 6, 0, 0, 0, 0, 2]])
>>> column.rows, quick_dot(column, [1, 1, 10, 1, 1, 1, 1, 100])
([2, 7], 260)
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import dist, hypot
from operator import itemgetter

from mlbook.algorithms.ch01_rules import most_frequent
from mlbook.algorithms.ch07_linear_algebra import Vector, add_scaled, dot, weighted_sum
from mlbook.shortcuts.edits import unchanged

MANY = 16  # with fewer vectors than this, scaling each to length 1 costs more than it saves
SAMPLE = 50  # about this many values are looked at to guess a vector's usual one


class Dense(tuple[float, ...]):
    """A vector that remembers its total, its length and its direction."""

    @cached_property
    def total(self) -> float:
        return sum(self)

    @cached_property
    def length(self) -> float:
        return hypot(*self)

    @cached_property
    def direction(self) -> tuple[float, ...]:
        length = self.length or 1.0
        return tuple([value / length for value in self])


class Sparse(Dense):
    """A vector that knows the rows in which it differs from its usual value, and by how much."""

    def __init__(self, values: Vector) -> None:
        self.usual: float = most_frequent(_sample(values))
        self.rows = [row for row, value in enumerate(values) if value != self.usual]
        self.differences = [values[row] - self.usual for row in self.rows]
        self.pick: Callable[[Vector], Vector] = (
            itemgetter(*self.rows)  # it gives a tuple only when it has two rows or more
            if len(self.rows) > 1
            else lambda other: [other[row] for row in self.rows]
        )


def prepared(vectors: Sequence[Vector]) -> list[Vector]:
    """The same vectors, each in the form that is quickest to multiply."""
    if not unchanged(dot, add_scaled, weighted_sum):
        return list(vectors)
    return [
        Sparse(vector) if _is_sparse(vector) else Dense(vector) if len(vectors) >= MANY else vector
        for vector in vectors
    ]


def quick_dot(u: Vector, v: Vector) -> float:
    """The dot product of u and v."""
    if isinstance(v, Sparse) and not (isinstance(u, Sparse) and len(u.rows) <= len(v.rows)):
        u, v = v, u
    if isinstance(u, Sparse):
        if not isinstance(v, Dense):
            return dot(u.differences, u.pick(v)) + (u.usual and u.usual * sum(v))
        if len(u.rows) < len(u) / 5:
            return dot(u.differences, u.pick(v)) + u.usual * v.total
    if isinstance(u, Dense) and isinstance(v, Dense):
        return u.length * v.length * (1 - dist(u.direction, v.direction) ** 2 / 2)
    return dot(u, v)


def quick_sum(start: Vector, weights: Iterable[float], vectors: Sequence[Vector]) -> list[float]:
    """`start`, plus each vector times its weight."""
    if not any(isinstance(vector, Sparse) for vector in vectors):
        return weighted_sum(start, weights, vectors)
    total, in_every_row = list(start), 0.0
    for weight, vector in zip(weights, vectors, strict=True):
        if isinstance(vector, Sparse):
            in_every_row += weight * vector.usual
            for row, difference in zip(vector.rows, vector.differences, strict=True):
                total[row] += weight * difference
        else:
            total = add_scaled(total, weight, vector)
    return [value + in_every_row for value in total] if in_every_row else total


def _is_sparse(vector: Vector) -> bool:
    sample = _sample(vector)
    return len(vector) >= 8 and sample.count(most_frequent(sample)) > 0.4 * len(sample)


def _sample(vector: Vector) -> Vector:
    return vector[:: len(vector) // SAMPLE | 1]
