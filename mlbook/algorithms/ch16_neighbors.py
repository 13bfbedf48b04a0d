"""Chapter 16: k nearest neighbours (kNN).

There is nothing to learn. To predict, find the k training rows that lie closest to the new one, and
let them vote, or average their labels. Distance adds up all the columns, so scale them first.
"""

from collections.abc import Callable, Sequence
from math import dist, fsum
from typing import Any, NamedTuple

from .ch07_linear_algebra import Vector


class Neighbor(NamedTuple):
    """How far away a training row is, and its position."""

    distance: float
    row: int


def nearest(point: Vector, rows: Sequence[Vector], k: int) -> list[Neighbor]:
    """The k rows closest to the point in a straight line, nearest first. Ties go to the earlier.

    >>> nearest((0, 0), [(3, 4), (0, 1), (1, 0)], k=2)
    [Neighbor(distance=1.0, row=1), Neighbor(distance=1.0, row=2)]
    """
    distances = [dist(point, row) for row in rows]
    order = sorted(range(len(rows)), key=distances.__getitem__)
    return [Neighbor(distances[i], i) for i in order[:k]]


def vote(labels: Sequence[Any], weights: Vector) -> dict[Any, float]:
    """Each label's share of the neighbours' weight.

    >>> vote(["cat", "dog", "cat"], weights=[1, 1, 2])
    {'cat': 0.75, 'dog': 0.25}
    """
    votes = dict.fromkeys(labels, 0.0)
    for label, weight in zip(labels, weights):
        votes[label] += weight
    total = fsum(votes.values())
    return {label: count / total for label, count in votes.items()}


def average(labels: Vector, weights: Vector) -> float:
    """The weighted mean, for labels that are numbers.

    >>> average([10, 40], weights=[2, 1])
    20.0
    """
    return fsum(label * w for label, w in zip(labels, weights)) / fsum(weights)


def equally(distances: Vector) -> list[float]:
    """Every neighbour weighs the same."""
    return [1.0] * len(distances)


def by_distance(distances: Vector) -> list[float]:
    """Weights in proportion to 1 / distance. An exact match leaves the others none.

    >>> by_distance([2, 8]), by_distance([0, 8])
    ([1.0, 0.25], [1.0, 0.0])
    """
    closest = min(distances)
    return [1.0 if distance == closest else closest / distance for distance in distances]


def ask(
    neighbors: Sequence[Neighbor],
    labels: Sequence[Any],
    combine: Callable[[Sequence[Any], Vector], Any] = vote,
    weigh: Callable[[Vector], Vector] = equally,
) -> Any:
    """The prediction: what the neighbours say between them, given every training row's label.

    >>> rows, labels = [(1,), (2,), (3,), (9,)], [10, 20, 30, 90]
    >>> ask(nearest((0,), rows, k=2), labels, average)
    15.0
    """
    weights = weigh([neighbor.distance for neighbor in neighbors])
    return combine([labels[neighbor.row] for neighbor in neighbors], weights)
