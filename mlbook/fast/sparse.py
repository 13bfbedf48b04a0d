"""Chapter 7's `gram` and `times`, skipping most of the multiplying. Only the rounding differs.

A dummy column holds one value in most rows, so only its other rows need multiplying.
"""

from collections.abc import Callable, Sequence
from itertools import compress
from math import dist, hypot
from operator import itemgetter, mul
from typing import TypeAlias

from mlbook.algorithms.ch01_rules import most_frequent
from mlbook.algorithms.ch07_linear_algebra import Matrix, Vector, dot

SAMPLE = 50  # about this many values are looked at to guess a vector's usual one
Picker: TypeAlias = Callable[[Vector], Vector]


def nonzero(vector: Vector) -> tuple[Vector, Picker]:
    """The entries worth multiplying, and a function that picks their partners from another."""
    places = list(compress(range(len(vector)), vector))
    if len(places) > 0.7 * len(vector):
        return vector, tuple
    values = [vector[i] * 1.0 for i in places]  # new floats lie together, and read quicker
    # A partner that is left over is ignored, and with two or more, itemgetter gives a tuple.
    return values, itemgetter(*places, 0, 0)


class QuickTimes:
    """A `times` for matrices that come again and again, unchanged. It looks each over once."""

    def __init__(self) -> None:
        self.seen: dict[int, tuple[object, list[tuple[Vector, Picker]]]] = {}

    def __call__(self, matrix: Sequence[Vector], vector: Vector) -> list[float]:
        if id(matrix) not in self.seen:  # the matrix is kept, so that no other can take its id
            self.seen[id(matrix)] = matrix, list(map(nonzero, matrix))
        vector = tuple(vector)
        return [sum(map(mul, values, pick(vector))) for values, pick in self.seen[id(matrix)][1]]


def quick_gram(vectors: Sequence[Vector]) -> Matrix:
    """Each product is worked out once, from whichever of the two vectors is the more constant."""
    samples = [vector[:: len(vector) // SAMPLE | 1] for vector in vectors]
    usual = list(map(most_frequent, samples))
    shares = [sample.count(u) / len(sample) for sample, u in zip(samples, usual, strict=True)]
    order = sorted(range(len(vectors)), key=lambda i: -shares[i])
    totals, lengths = list(map(sum, vectors)), [hypot(*vector) or 1.0 for vector in vectors]
    units = {i: tuple([v / lengths[i] for v in vectors[i]]) for i in order if shares[i] < 0.8}
    matrix = [[0.0] * len(vectors) for _ in vectors]
    for place, i in enumerate(order):
        if i in units:  # at length 1, u . v = 1 - distance^2 / 2, and `dist` is far quicker
            for j in order[place:]:
                cosine = 1 - dist(units[i], units[j]) ** 2 / 2
                matrix[i][j] = matrix[j][i] = lengths[i] * lengths[j] * cosine
        else:
            differences, pick = nonzero([value - usual[i] for value in vectors[i]])
            for j in order[place:]:
                product = dot(differences, pick(vectors[j])) + usual[i] * totals[j]
                matrix[i][j] = matrix[j][i] = product
    return matrix
