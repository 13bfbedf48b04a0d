"""algorithms/ch16_neighbors.py as a classifier and a regressor."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Any, TypeAlias

from mlbook import fast
from mlbook.algorithms import ch16_neighbors as knn
from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.base import Fitted, Unfitted, setting
from mlbook.fast.neighbors import nearest_among
from mlbook.fast.strips import Strips
from mlbook.probabilities import PredictsLikeliest
from mlbook.support.cells import Label, Labels
from mlbook.support.errors import DataError
from mlbook.support.inputs import Point, classes_of, labels_for, points
from mlbook.support.progress import track
from mlbook.support.settings import check_choice, check_whole
from mlbook.table import Table

MANY_QUESTIONS = 30  # rows to predict; fewer would not repay what the quick search must prepare
FEW_COLUMNS = 2  # with more, a strip along one of them holds too many of the rows
Remembered: TypeAlias = tuple[tuple[str, ...], tuple[Point, ...], tuple[Label, ...], int, str]


class _KNeighbors(Unfitted):
    n_neighbors: int = setting(check_whole, default=5)
    weights: str = setting(check_choice, default="uniform", choices=["uniform", "distance"])

    def _remember(self, x: Table, labels: Labels) -> Remembered:
        if len(x) < self.n_neighbors:
            raise DataError(f"n_neighbors={self.n_neighbors} needs that many rows, not {len(x)}")
        rows = tuple(points(x, x.names))
        return tuple(x.names), rows, tuple(labels), self.n_neighbors, self.weights


class KNeighborsClassifier(_KNeighbors):
    """Predicts the neighbours' vote. A tied vote goes to the smallest label."""

    def fit(self, x: Table, t: Labels | None = None) -> "FittedKNeighborsClassifier":
        labels = labels_for(x, t)
        return FittedKNeighborsClassifier(*self._remember(x, labels), classes_of(labels))


class KNeighborsRegressor(_KNeighbors):
    """Predicts the mean of the neighbours' labels."""

    def fit(self, x: Table, t: Labels | None = None) -> "FittedKNeighborsRegressor":
        return FittedKNeighborsRegressor(*self._remember(x, labels_for(x, t, "number")))


class FittedKNeighbors(Fitted):
    """The training rows themselves."""

    names: tuple[str, ...]
    points: tuple[Point, ...]
    labels: tuple[Label, ...]
    n_neighbors: int
    weights: str

    def neighbors(self, x: Table) -> list[list[knn.Neighbor]]:
        """For each row, its nearest training rows."""
        asked = points(x, self.names)
        find = self._search(len(asked))
        found = list(map(find, track(asked, len(asked), "finding neighbours")))
        if any(neighbors[-1].distance == inf for neighbors in found):
            raise DataError("the numbers are too large to measure distances between; scale them")
        return found

    def _search(self, n_asked: int) -> Callable[[Vector], list[knn.Neighbor]]:
        rows, width, k = self.points, len(self.names), self.n_neighbors
        if n_asked < MANY_QUESTIONS or not fast.wanted(len(rows) * width, n_asked * len(rows) / 5):
            return partial(knn.nearest, rows=rows, k=k)
        if width <= FEW_COLUMNS:
            return partial(Strips(rows).nearest, k=k)
        return nearest_among(rows, k)

    def weigh(self, distances: Vector) -> Vector:
        """The say that neighbours at these distances have."""
        return (knn.equally if self.weights == "uniform" else knn.by_distance)(distances)

    def _ask(self, x: Table, combine: Callable[[Sequence[Any], Vector], Any]) -> list[Any]:
        return [knn.ask(near, self.labels, combine, self.weigh) for near in self.neighbors(x)]

    def describe(self) -> str:
        from mlbook.words import neighbors

        return neighbors.describe(self)

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import neighbors

        return neighbors.explain(self, x, row)


class FittedKNeighborsClassifier(FittedKNeighbors, PredictsLikeliest):
    """A class's probability is its share of the vote."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        return [tuple([own.get(c, 0.0) for c in self.classes]) for own in self._ask(x, knn.vote)]


class FittedKNeighborsRegressor(FittedKNeighbors):
    """Predicts the weighted mean of the neighbours' labels."""

    def predict(self, x: Table) -> list[float]:
        return self._ask(x, knn.average)
