"""Chapter 14: k-means, as a model.

>>> x = Table.from_columns({"a": [0, 2, 10, 12]})
>>> fitted = KMeans(n_clusters=2).fit(x)
>>> sorted(fitted.centers), round(fitted.sse, 9)
([(1.0,), (11.0,)], 4.0)
"""

from collections.abc import Iterable
from dataclasses import replace

from mlbook.algorithms.ch14_kmeans import assign, best_run, random_start, squared_error
from mlbook.algorithms.ch14_plus_plus import plus_plus_start
from mlbook.base import Fitted, Unfitted, setting
from mlbook.editions import check_edition, generator
from mlbook.support.cells import Labels
from mlbook.support.inputs import Point, points
from mlbook.support.points import training_points
from mlbook.support.progress import track
from mlbook.support.settings import check_choice, check_seed, check_whole
from mlbook.table import Table

STARTS = {"random": random_start, "k-means++": plus_plus_start}


class KMeans(Unfitted):
    """Predicts each row's cluster, from 0 up. Restart i of `n_init` uses the seed `seed + i`."""

    n_clusters: int = setting(check_whole, default=8)
    init: str = setting(check_choice, default="random", choices=list(STARTS))
    n_init: int = setting(check_whole, default=10)
    max_iter: int = setting(check_whole, default=300)
    seed: int = setting(check_seed, default=0)
    edition: str = setting(check_edition, default="ruby")  # whose random numbers to draw

    def fit(self, x: Table, t: Labels | None = None) -> "FittedKMeans":
        rows = training_points(x, self.n_clusters)
        path = self._best_path(rows)
        return _fitted(x.names, rows, path[-1], passes=len(path) - 1)

    def history(self, x: Table) -> list["FittedKMeans"]:
        """The winning run as it stood at its start and after each pass. The last is `fit(x)`."""
        rows = training_points(x, self.n_clusters)
        path = self._best_path(rows)
        return [_fitted(x.names, rows, centers, passes) for passes, centers in enumerate(path)]

    def elbow(self, x: Table, ks: Iterable[int] = range(1, 11)) -> dict[int, float]:
        """The SSE for each number of clusters. Look for the k after which it stops falling fast."""
        return {k: replace(self, n_clusters=k).fit(x).sse for k in ks}

    def _best_path(self, rows: list[Point]) -> list[list[Point]]:
        starts = (self._start(rows, restart) for restart in range(self.n_init))
        return best_run(rows, track(starts, self.n_init, "restarts"), self.max_iter)

    def _start(self, rows: list[Point], restart: int) -> list[Point]:
        rng = generator((self.seed + restart) % 2**32, self.edition)
        if (self.init, self.edition) == ("random", "python"):  # it samples where the rest shuffle
            return rng.sample(rows, self.n_clusters)
        return STARTS[self.init](rows, self.n_clusters, rng)


class FittedKMeans(Fitted):
    """The centres, the training rows in each cluster, their SSE, and the passes that it took."""

    names: tuple[str, ...]
    centers: tuple[Point, ...]
    sizes: tuple[int, ...]
    sse: float
    passes: int

    @property
    def clusters(self) -> tuple[int, ...]:
        return tuple(range(len(self.centers)))

    def predict(self, x: Table) -> list[int]:
        return assign(points(x, self.names), self.centers)

    def describe(self) -> str:
        from mlbook.words import clusters

        return clusters.describe_kmeans(self)


def _fitted(names: list[str], rows: list[Point], centers: list[Point], passes: int) -> FittedKMeans:
    clusters = assign(rows, centers)
    sizes = tuple(clusters.count(k) for k in range(len(centers)))
    return FittedKMeans(tuple(names), tuple(centers), sizes, squared_error(rows, centers), passes)
