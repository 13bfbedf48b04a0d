"""Chapter 16: k nearest neighbours.

Fitting only remembers the training rows. To predict, find the k of them that lie closest to the
new row, in straight-line distance, and let them vote, or average their labels. Distance adds up
all the columns, so scale them first.

>>> x = Table.from_columns({"size": [1, 2, 3, 10]})
>>> fitted = KNeighborsRegressor(n_neighbors=2).fit(x, [10, 20, 30, 100])
>>> fitted.neighbors(Table.from_columns({"size": [0]}))
[[Neighbor(distance=1.0, row=0), Neighbor(distance=2.0, row=1)]]
>>> fitted.predict(Table.from_columns({"size": [0]}))
[15.0]
"""

from collections.abc import Sequence
from functools import cached_property
from math import dist, fsum, inf
from operator import mul
from typing import NamedTuple

from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.base import Fitted, Unfitted
from mlbook.probabilities import PredictsLikeliest
from mlbook.shortcuts.shortlist import Shortlist, can_shortlist
from mlbook.support.cells import Label
from mlbook.support.display import align
from mlbook.support.errors import DataError
from mlbook.support.inputs import Point, classes_of, labels_for, points
from mlbook.support.progress import track
from mlbook.support.settings import check_choice, check_whole
from mlbook.table import Table


class Neighbor(NamedTuple):
    """How far away a training row is, and its position."""

    distance: float
    row: int


def nearest(point: Point, others: Sequence[Point], k: int) -> list[Neighbor]:
    """A `Neighbor` for each of the k others with the least `dist` to the point, nearest first.

    That is math's straight-line distance. Of equally distant ones, the earlier row comes first.

    >>> nearest((0, 0), [(3, 4), (0, 1), (1, 0)], k=2)
    [Neighbor(distance=1.0, row=1), Neighbor(distance=1.0, row=2)]
    """
    distances = [dist(point, other) for other in others]
    rows = sorted(range(len(others)), key=distances.__getitem__)
    return [Neighbor(distances[row], row) for row in rows[:k]]


def vote(labels: Sequence[Label], weights: Vector, classes: Sequence[Label]) -> tuple[float, ...]:
    """A tuple of each class's share of the vote: its neighbours' weight over all the weight.

    Neighbour i has the label `labels[i]` and the weight `weights[i]`.

    >>> vote(["cat", "dog", "cat"], [1, 1, 2], classes=["cat", "dog", "eel"])
    (0.75, 0.25, 0.0)
    """
    votes = dict.fromkeys(classes, 0.0)
    for label, weight in zip(labels, weights, strict=True):
        votes[label] += weight
    total = fsum(votes.values())
    return tuple(count / total for count in votes.values())


def neighbor_weights(distances: Vector, rule: str) -> list[float]:
    """Each neighbour's weight: 1 if the rule is "uniform", or else in proportion to 1 / distance.

    The closest always weighs 1. So if it is at no distance at all, any farther one weighs 0.

    >>> neighbor_weights([1, 4], "uniform"), neighbor_weights([1, 4], "distance")
    ([1.0, 1.0], [1.0, 0.25])
    """
    closest = min(distances)
    return [1.0 if rule == "uniform" or d == closest else closest / d for d in distances]


class _KNeighbors(Unfitted):
    """The settings of both models. `weights` is "uniform" or "distance"."""

    n_neighbors: int = 5
    weights: str = "uniform"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("n_neighbors", self.n_neighbors)
        check_choice("weights", self.weights, ["uniform", "distance"])

    def _training_rows(self, x: Table) -> tuple[Point, ...]:
        if len(x) < self.n_neighbors:
            raise DataError(f"n_neighbors={self.n_neighbors} needs that many rows, not {len(x)}")
        return tuple(points(x, x.names))


class KNeighborsClassifier(_KNeighbors):
    """Predicts the neighbours' vote. A tied vote goes to the smallest label."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedKNeighborsClassifier":
        labels, rows = tuple(labels_for(x, t)), self._training_rows(x)
        return FittedKNeighborsClassifier(
            tuple(x.names), rows, labels, self.n_neighbors, self.weights, classes_of(labels)
        )


class KNeighborsRegressor(_KNeighbors):
    """Predicts the mean of the neighbours' labels."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedKNeighborsRegressor":
        labels, rows = tuple(labels_for(x, t, "number")), self._training_rows(x)
        return FittedKNeighborsRegressor(
            tuple(x.names), rows, labels, self.n_neighbors, self.weights
        )


class _FittedKNeighbors(Fitted):
    """The training rows themselves."""

    names: tuple[str, ...]
    points: tuple[Point, ...]
    labels: tuple[Label, ...]
    n_neighbors: int
    weights: str

    def neighbors(self, x: Table) -> list[list[Neighbor]]:
        """For each row, its nearest training rows."""
        return list(map(self._nearest, track(points(x, self.names), len(x), "finding neighbours")))

    def _nearest(self, point: Point) -> list[Neighbor]:
        if can_shortlist(self.points, nearest, dist):  # a shortcut first rules out the far rows
            rows = self._shortlist.rows_near(point, self.n_neighbors)
            among = nearest(point, [self.points[row] for row in rows], self.n_neighbors)
            found = [Neighbor(distance, rows[i]) for distance, i in among]
        else:
            found = nearest(point, self.points, self.n_neighbors)
        if found[-1].distance == inf:
            raise DataError("the numbers are too large to measure distances between; scale them")
        return found

    @cached_property
    def _shortlist(self) -> Shortlist:
        return Shortlist(self.points)

    def _voters(self, neighbors: Sequence[Neighbor]) -> tuple[list[Label], list[float]]:
        """The neighbours' labels, and their weights."""
        weights = neighbor_weights([neighbor.distance for neighbor in neighbors], self.weights)
        return [self.labels[neighbor.row] for neighbor in neighbors], weights

    def describe(self) -> str:
        return (
            f"Ask the {self.n_neighbors} nearest of {len(self.points):,} remembered rows, "
            f"with {self.weights} weights."
        )

    def explain(self, x: Table, row: int) -> str:
        """One row's neighbours, with their values in the first few columns."""
        (neighbors,) = self.neighbors(x.take([row]))
        labels, weights = self._voters(neighbors)
        total = fsum(weights)
        lines = [
            [neighbor.distance, label, weight / total, *self.points[neighbor.row][:5]]
            for neighbor, label, weight in zip(neighbors, labels, weights, strict=True)
        ]
        table = align(["neighbour's distance", "label", "weight", *self.names[:5]], lines[:20])
        return table + (f"\n(and {len(lines) - 20:,} farther)" if len(lines) > 20 else "")


class FittedKNeighborsClassifier(_FittedKNeighbors, PredictsLikeliest):
    """A class's probability is its share of the vote."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        voters = map(self._voters, self.neighbors(x))
        return [vote(labels, weights, self.classes) for labels, weights in voters]


class FittedKNeighborsRegressor(_FittedKNeighbors):
    """Predicts the weighted mean of the neighbours' labels."""

    def predict(self, x: Table) -> list[float]:
        voters = map(self._voters, self.neighbors(x))
        return [fsum(map(mul, labels, weights)) / fsum(weights) for labels, weights in voters]
