"""Chapter 22: DBSCAN, as a model.

>>> x = Table.from_columns({"a": [0, 1, 2, 10, 20, 21, 22]})
>>> DBSCAN(eps=1, min_samples=3).fit(x).labels
(0, 0, 0, -1, 1, 1, 1)
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from mlbook import fast
from mlbook.algorithms.ch22_dbscan import NOISE, dbscan, neighbors
from mlbook.base import Fitted, Unfitted, setting
from mlbook.fast.strips import Strips
from mlbook.support.cells import Labels
from mlbook.support.inputs import Point
from mlbook.support.points import check_pairs, moderate_points, training_points
from mlbook.support.progress import track
from mlbook.support.settings import check_positive, check_whole
from mlbook.table import Table

MAX_ROWS = 20_000  # memory is no problem, but the time grows with the number of pairs


class DBSCAN(Unfitted):
    """Density-based clustering of at most 20,000 rows. `eps` is a distance, so scale first."""

    eps: float = setting(check_positive, default=0.5)
    min_samples: int = setting(check_whole, default=5)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedDBSCAN":
        check_pairs(x, "DBSCAN", MAX_ROWS)
        rows = training_points(x)
        near = _search(rows, self.eps, len(rows))
        ticks, visited = (_ for _ in track(rows, len(rows), "rows")), set()

        def neighbors_of(row: int) -> list[int]:
            if row not in visited:
                visited.add(row)
                next(ticks)
            return near(rows[row])

        with closing(ticks):
            labels, cores = dbscan(len(rows), neighbors_of, self.min_samples)
        return FittedDBSCAN(tuple(x.names), self.eps, tuple(rows), tuple(labels), tuple(cores))


def _search(rows: Sequence[Point], eps: float, n_asked: int) -> Callable[[Point], list[int]]:
    """What finds a point's neighbours among the rows."""
    if rows and fast.wanted(work=n_asked * len(rows) / 5):
        return partial(Strips(rows).neighbors, eps=eps)
    return partial(neighbors, rows=rows, eps=eps)


class FittedDBSCAN(Fitted):
    """The training rows, each one's cluster or -1, and the positions of the core rows."""

    names: tuple[str, ...]
    eps: float
    rows: tuple[Point, ...]
    labels: tuple[int, ...]
    cores: tuple[int, ...]

    @property
    def n_clusters(self) -> int:
        return max(self.labels) + 1

    @property
    def clusters(self) -> tuple[int, ...]:
        return tuple(sorted(set(self.labels)))

    def predict(self, x: Table) -> list[int]:
        """The first cluster with a core row within `eps`, or -1. Training rows get `labels`."""
        cores = [self.rows[core] for core in self.cores]
        rows = track(moderate_points(x, self.names), len(x), "rows")
        near = map(_search(cores, self.eps, len(x)), rows)
        return [min((self.labels[self.cores[i]] for i in own), default=NOISE) for own in near]

    def describe(self) -> str:
        from mlbook.words import clusters

        return clusters.describe_dbscan(self)
