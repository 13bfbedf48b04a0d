"""Chapter 22: DBSCAN, which finds clusters as crowded regions of any shape.

A row's neighbours are the rows within a distance `eps` of it, itself included. A core row is one
that has at least `min_samples` neighbours. A cluster starts at a core row and takes in its
neighbours, then the neighbours of those that are core rows too, and so on. A row that joins but is
no core row is on the border. A row that no cluster reaches is noise, and gets the label -1.

>>> x = Table.from_columns({"a": [0, 1, 2, 10, 20, 21, 22]})
>>> DBSCAN(eps=1, min_samples=3).fit(x).labels
(0, 0, 0, -1, 1, 1, 1)
"""

from collections.abc import Callable, Iterable, Sequence
from math import dist

from mlbook.base import Fitted, Unfitted
from mlbook.shortcuts.strips import Strips
from mlbook.support.cells import Label
from mlbook.support.clusters import check_pairs, describe_sizes, measurable_points, training_points
from mlbook.support.display import counted, show
from mlbook.support.inputs import Point
from mlbook.support.settings import check_positive, check_whole
from mlbook.table import Table

NOISE = -1
MAX_ROWS = 20_000  # memory is no problem, but the time can grow with the number of pairs


def within(point: Point, eps: float, rows: Sequence[Point], candidates: Iterable[int]) -> list[int]:
    """Those positions in `candidates` whose rows are at most `eps` from the point, by `dist`.

    >>> within((0,), 2, rows=[(1,), (5,), (2,)], candidates=[0, 1, 2])
    [0, 2]
    """
    return [i for i in candidates if dist(point, rows[i]) <= eps]


def grow_cluster(
    start: int,
    cluster: int,
    labels: list[int],
    neighbors_of: Callable[[int], list[int]],
    min_samples: int,
) -> list[int]:
    """Spread a cluster from the core row `start`, changing `labels`. Returns its core rows.

    `neighbors_of(row)` lists a row's neighbours, and a core row has at least `min_samples`. Label
    `start` as `cluster`. Each core row that gets the label passes it on to its neighbours, but
    only to those that are still `NOISE`. The core rows may be returned in any order.
    """
    labels[start] = cluster
    cores, to_visit = [], [start]
    while to_visit:
        row = to_visit.pop()
        neighbors = neighbors_of(row)
        if len(neighbors) >= min_samples:
            cores.append(row)
            for other in neighbors:
                if labels[other] == NOISE:
                    labels[other] = cluster
                    to_visit.append(other)
    return cores


def dbscan(
    n: int, neighbors_of: Callable[[int], list[int]], min_samples: int
) -> tuple[list[int], list[int]]:
    """The labels of n rows, and the sorted positions of the core rows.

    Every row begins as `NOISE`. Go through them in order. Each one that is still noise, and has at
    least `min_samples` in `neighbors_of(row)`, starts the next cluster, numbered from 0:
    `grow_cluster(row, cluster, labels, neighbors_of, min_samples)` returns that one's core rows.

    >>> neighbors = {0: [0, 1], 1: [0, 1, 2], 2: [1, 2], 3: [3]}
    >>> dbscan(4, neighbors.get, min_samples=3)
    ([0, 0, 0, -1], [1])
    """
    labels = [NOISE] * n
    cores, cluster = [], 0
    for row in range(n):
        if labels[row] == NOISE and len(neighbors_of(row)) >= min_samples:
            cores += grow_cluster(row, cluster, labels, neighbors_of, min_samples)
            cluster += 1
    return labels, sorted(cores)


def _finder(rows: Sequence[Point], eps: float) -> Callable[[Point], list[int]]:
    """A function from a point to the positions of the rows within eps of it."""
    strips = Strips(rows, eps)
    return lambda point: within(point, eps, rows, strips.candidates(point))


class DBSCAN(Unfitted):
    """Density-based clustering of at most 20,000 rows. `eps` is a distance, so scale first."""

    eps: float = 0.5
    min_samples: int = 5

    def __post_init__(self) -> None:
        super().__post_init__()
        check_positive("eps", self.eps)
        check_whole("min_samples", self.min_samples)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedDBSCAN":
        check_pairs(x, "DBSCAN", MAX_ROWS)
        rows = training_points(x)
        near = _finder(rows, self.eps)
        labels, cores = dbscan(len(rows), lambda row: near(rows[row]), self.min_samples)
        return FittedDBSCAN(tuple(x.names), self.eps, tuple(rows), tuple(labels), tuple(cores))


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

    def predict(self, x: Table) -> list[int]:
        """The first cluster with a core row within `eps`, or -1. Training rows get `labels`."""
        near = _finder([self.rows[core] for core in self.cores], self.eps)
        return [
            min((self.labels[self.cores[i]] for i in near(point)), default=NOISE)
            for point in measurable_points(x, self.names)
        ]

    def describe(self) -> str:
        return (
            f"DBSCAN, which found {counted(self.n_clusters, 'cluster')}. A row joins the first "
            f"that has a core row within {show(self.eps)} of it, and is otherwise noise (-1):\n"
            + describe_sizes(self.names, self.rows, self.labels)
        )
