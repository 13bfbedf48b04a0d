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
from dataclasses import dataclass
from functools import cached_property
from math import dist, fsum, inf
from typing import Any, NamedTuple

from mlbook.probabilities import likeliest
from mlbook.protocols import Fitted, Unfitted
from mlbook.shortcuts.shortlist import Shortlist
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
    """The k others with the least `math.dist` to the point, nearest first.

    Of equally distant ones, the earlier row comes first.

    >>> nearest((0, 0), [(3, 4), (0, 1), (1, 0)], k=2)
    [Neighbor(distance=1.0, row=1), Neighbor(distance=1.0, row=2)]
    """
    distances = [dist(point, other) for other in others]
    rows = sorted(range(len(others)), key=distances.__getitem__)
    return [Neighbor(distances[row], row) for row in rows[:k]]


def say_of_each(distances: Sequence[float], weights: str) -> list[float]:
    """Each neighbour's share of the decision: equal, or in proportion to 1 / distance.

    Under "distance", neighbours at no distance at all share the whole decision.

    >>> say_of_each([1, 3], "uniform"), say_of_each([1, 3], "distance")
    ([0.5, 0.5], [0.75, 0.25])
    """
    closest = min(distances)
    says = [1 if weights == "uniform" or d == closest else closest / d for d in distances]
    total = fsum(says)
    return [say / total for say in says]


@dataclass(frozen=True)
class _KNeighbors(Unfitted):
    """The settings of both models. `weights` is "uniform" or "distance"."""

    n_neighbors: int = 5
    weights: str = "uniform"

    def __post_init__(self) -> None:
        check_whole("n_neighbors", self.n_neighbors)
        check_choice("weights", self.weights, ["uniform", "distance"])

    def _remember(self, x: Table, labels: Sequence[Label]) -> tuple[Any, ...]:
        if len(x) < self.n_neighbors:
            raise DataError(f"n_neighbors={self.n_neighbors} needs that many rows, not {len(x)}")
        rows = tuple(points(x, x.names))
        return tuple(x.names), rows, tuple(labels), int(self.n_neighbors), self.weights


class KNeighborsClassifier(_KNeighbors):
    """Predicts the neighbours' vote. A tied vote goes to the smallest label."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedKNeighborsClassifier":
        labels = labels_for(x, t)
        memory: tuple[Any, ...] = (*self._remember(x, labels), classes_of(labels))
        return FittedKNeighborsClassifier(*memory)


class KNeighborsRegressor(_KNeighbors):
    """Predicts the mean of the neighbours' labels."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedKNeighborsRegressor":
        return FittedKNeighborsRegressor(*self._remember(x, labels_for(x, t, "number")))


@dataclass(frozen=True)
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
        rows = self._shortlist.rows_near(point, self.n_neighbors)
        found = nearest(point, [self.points[row] for row in rows], self.n_neighbors)
        if found[-1].distance == inf:
            raise DataError("the numbers are too large to measure distances between; scale them")
        return [Neighbor(distance, rows[i]) for distance, i in found]

    @cached_property
    def _shortlist(self) -> Shortlist:
        return Shortlist(self.points)

    def votes(self, neighbors: Sequence[Neighbor]) -> list[tuple[Label, float]]:
        """Each neighbour's label and its share of the decision."""
        says = say_of_each([neighbor.distance for neighbor in neighbors], self.weights)
        return [(self.labels[n.row], say) for n, say in zip(neighbors, says, strict=True)]

    def describe(self) -> str:
        return (
            f"Ask the {self.n_neighbors} nearest of {len(self.points):,} remembered rows, "
            f"with {self.weights} weights."
        )

    def explain(self, x: Table, row: int) -> str:
        """One row's neighbours, with their values in the first few columns."""
        (neighbors,) = self.neighbors(x.take([row]))
        voters = zip(neighbors, self.votes(neighbors), strict=True)
        lines = [[n.distance, label, say, *self.points[n.row][:5]] for n, (label, say) in voters]
        return align(["neighbour's distance", "label", "say", *self.names[:5]], lines)


@dataclass(frozen=True)
class FittedKNeighborsClassifier(_FittedKNeighbors):
    """A class's probability is its share of the vote."""

    classes: tuple[Label, ...]

    def predict(self, x: Table) -> list[Label]:
        return likeliest(self.classes, self.predict_proba(x))

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        rows = []
        for neighbors in self.neighbors(x):
            shares = dict.fromkeys(self.classes, 0.0)
            for label, say in self.votes(neighbors):
                shares[label] += say
            rows.append(tuple(min(share, 1.0) for share in shares.values()))
        return rows


@dataclass(frozen=True)
class FittedKNeighborsRegressor(_FittedKNeighbors):
    """Averages the neighbours' labels, each by its say."""

    def predict(self, x: Table) -> list[float]:
        return [fsum(label * say for label, say in self.votes(n)) for n in self.neighbors(x)]
