"""Chapter 14: k-means, which finds groups in rows that have no labels.

Start with k centres. Assign each row to its nearest centre, move each centre to the mean of its
rows, and repeat until no row changes cluster. The SSE, the sum of each row's squared distance to
its centre, never rises on the way. Where it ends depends on the start, so we start several times
and keep the lowest SSE. Distance adds up all the columns, so scale them first.

>>> x = Table.from_columns({"a": [0, 2, 10, 12]})
>>> fitted = KMeans(n_clusters=2).fit(x)
>>> sorted(fitted.centers), round(fitted.sse, 9)
([(1.0,), (11.0,)], 4.0)
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, repeat
from math import dist, fsum
from operator import mul

from mlbook.protocols import Fitted, Unfitted
from mlbook.rng import Random
from mlbook.support.cells import Label
from mlbook.support.display import align
from mlbook.support.errors import DataError
from mlbook.support.inputs import Point, check_training_table, points
from mlbook.support.progress import track
from mlbook.support.settings import check_choice, check_seed, check_whole
from mlbook.table import Table


def assign(rows: Sequence[Point], centers: Sequence[Point]) -> list[int]:
    """For each row, the position of the nearest centre by `math.dist`. A tie goes to the lower.

    >>> assign([(0,), (5,), (9,)], centers=[(1,), (9,)])
    [0, 0, 1]
    """
    by_center = [map(dist, rows, repeat(center)) for center in centers]
    return [distances.index(min(distances)) for distances in zip(*by_center, strict=True)]


def move_centers(
    rows: Sequence[Point], clusters: Sequence[int], centers: Sequence[Point]
) -> list[Point]:
    """The mean of each cluster's rows. A cluster with no rows keeps its centre.

    >>> move_centers([(0, 0), (2, 4)], clusters=[0, 0], centers=[(0, 0), (9, 9)])
    [(1.0, 2.0), (9, 9)]
    """
    members: list[list[Point]] = [[] for _ in centers]
    for row, cluster in zip(rows, clusters, strict=True):
        members[cluster].append(row)
    return [
        tuple(fsum(column) / len(own) for column in zip(*own, strict=True)) if own else center
        for own, center in zip(members, centers, strict=True)
    ]


def squared_error(
    rows: Sequence[Point], clusters: Sequence[int], centers: Sequence[Point]
) -> float:
    """The SSE: the sum of each row's squared distance to its own centre.

    >>> squared_error([(0,), (3,)], clusters=[0, 0], centers=[(1,)])
    5.0
    """
    distances = [dist(row, centers[cluster]) for row, cluster in zip(rows, clusters, strict=True)]
    return fsum(map(mul, distances, distances))


def random_start(rows: Sequence[Point], k: int, rng: Random) -> list[Point]:
    """The book's start: the first k of `rng.shuffled(rows)`."""
    return rng.shuffled(rows)[:k]


def plus_plus_start(rows: Sequence[Point], k: int, rng: Random) -> list[Point]:
    """k-means++: draw each row by its squared distance to the nearest centre drawn so far."""
    centers = [rows[rng.integer(len(rows) - 1)]]
    gaps = list(map(dist, rows, repeat(centers[0])))
    while len(centers) < k:
        tickets = list(accumulate(map(mul, gaps, gaps)))
        centers.append(rows[bisect_right(tickets, rng.uniform() * tickets[-1], hi=len(rows) - 1)])
        gaps = list(map(min, gaps, map(dist, rows, repeat(centers[-1]))))
    return centers


STARTS = {"random": random_start, "k-means++": plus_plus_start}


@dataclass(frozen=True)
class KMeans(Unfitted):
    """Predicts each row's cluster, from 0 up. Restart i of `n_init` uses the seed `seed + i`."""

    n_clusters: int = 8
    init: str = "random"
    n_init: int = 10
    max_iter: int = 300
    seed: int = 0

    def __post_init__(self) -> None:
        check_whole("n_clusters", self.n_clusters)
        check_choice("init", self.init, list(STARTS))
        check_whole("n_init", self.n_init)
        check_whole("max_iter", self.max_iter)
        check_seed(self.seed)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedKMeans":
        check_training_table(x)
        if len(x) < self.n_clusters:
            raise DataError(f"n_clusters={self.n_clusters} needs that many rows, not {len(x)}")
        rows = points(x, x.names)
        rngs = (Random((self.seed + i) % 2**32) for i in range(self.n_init))
        starts = (STARTS[self.init](rows, self.n_clusters, rng) for rng in rngs)
        fits = (
            self._settle(x.names, rows, start) for start in track(starts, self.n_init, "restarts")
        )
        return min(fits, key=lambda fitted: fitted.sse)

    def _settle(self, names: list[str], rows: list[Point], centers: list[Point]) -> "FittedKMeans":
        clusters, passes = assign(rows, centers), 0
        while passes < self.max_iter:
            centers = move_centers(rows, clusters, centers)
            before, clusters = clusters, assign(rows, centers)
            passes += 1
            if clusters == before:
                break
        sizes = tuple(map(clusters.count, range(len(centers))))
        sse = squared_error(rows, clusters, centers)
        return FittedKMeans(tuple(names), tuple(centers), sizes, sse, passes)

    def elbow(self, x: Table, ks: Iterable[int] = range(1, 11)) -> dict[int, float]:
        """The SSE for each number of clusters. Look for the k after which it stops falling fast."""
        return {k: replace(self, n_clusters=k).fit(x).sse for k in ks}


@dataclass(frozen=True)
class FittedKMeans(Fitted):
    """The centres, the training rows in each cluster, their SSE, and the passes that it took."""

    names: tuple[str, ...]
    centers: tuple[Point, ...]
    sizes: tuple[int, ...]
    sse: float
    passes: int

    def predict(self, x: Table) -> list[int]:
        return assign(points(x, self.names), self.centers)

    def describe(self) -> str:
        rows = [[k, self.sizes[k], *center] for k, center in enumerate(self.centers)]
        words = f"K-means, with an SSE of {self.sse:.2f}. Each row joins the nearest centre:"
        return f"{words}\n{align(['cluster', 'rows', *self.names], rows)}"
