"""Chapter 14: k-means, which finds groups in rows that have no labels.

Start with k centres. Assign each row to its nearest centre, move each centre to the mean of its
rows, and repeat until no row changes cluster. This is Lloyd's algorithm. The sum of squared
errors (SSE), which adds up each row's squared distance to its centre, never rises on the way.
Where it ends depends on the start, so we start several times and keep the lowest SSE. Distance
adds up all the columns, so scale them first.

>>> x = Table.from_columns({"a": [0, 2, 10, 12]})
>>> fitted = KMeans(n_clusters=2).fit(x)
>>> sorted(fitted.centers), round(fitted.sse, 9)
([(1.0,), (11.0,)], 4.0)
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, repeat
from math import dist, fsum

from mlbook.base import Fitted, Unfitted
from mlbook.rng import Random
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.clusters import training_points
from mlbook.support.display import align
from mlbook.support.inputs import Point, points
from mlbook.support.progress import track
from mlbook.support.settings import check_choice, check_seed, check_whole
from mlbook.table import Table


def assign(rows: Sequence[Point], centers: Sequence[Point]) -> list[int]:
    """For each row, the position of the nearest centre by math's `dist`. A tie goes to the lower.

    >>> assign([(0,), (5,), (9,)], centers=[(1,), (9,)])
    [0, 0, 1]
    """
    by_center = [map(dist, rows, repeat(center)) for center in centers]
    return [distances.index(min(distances)) for distances in zip(*by_center, strict=True)]


def move_centers(
    rows: Sequence[Point], clusters: Sequence[int], centers: Sequence[Point]
) -> list[Point]:
    """The new centres: for each cluster, a tuple of the `mean` of each column of its rows.

    `clusters[i]` is the cluster of `rows[i]`. A cluster with no rows keeps its centre.

    >>> move_centers([(0, 0), (2, 4)], clusters=[0, 0], centers=[(0, 0), (9, 9)])
    [(1.0, 2.0), (9, 9)]
    """
    members: list[list[Point]] = [[] for _ in centers]
    for row, cluster in zip(rows, clusters, strict=True):
        members[cluster].append(row)
    return [
        tuple(mean(column) for column in zip(*own, strict=True)) if own else center
        for own, center in zip(members, centers, strict=True)
    ]


def squared_error(
    rows: Sequence[Point], clusters: Sequence[int], centers: Sequence[Point]
) -> float:
    """The SSE: the sum of each row's squared distance to its own centre.

    >>> squared_error([(0,), (3,)], clusters=[0, 0], centers=[(1,)])
    5.0
    """
    return fsum(dist(row, centers[k]) ** 2 for row, k in zip(rows, clusters, strict=True))


def lloyd(rows: Sequence[Point], centers: list[Point], max_iter: int = 300) -> list[list[Point]]:
    """Lloyd's algorithm. Returns the centres at the start and after each pass.

    First `assign` the rows. Each pass then calls `move_centers`, gives its result to
    `relocate_empty(rows, clusters, centers)`, and assigns the rows again. Stop after the pass in
    which no row changes cluster, or after `max_iter` passes.

    >>> lloyd([(0,), (2,), (10,)], centers=[(0,), (2,)])
    [[(0,), (2,)], [(0.0,), (6.0,)], [(1.0,), (10.0,)]]
    """
    path = [centers]
    clusters = assign(rows, centers)
    for _ in range(max_iter):
        centers = move_centers(rows, clusters, centers)
        centers = relocate_empty(rows, clusters, centers)
        path.append(centers)
        before, clusters = clusters, assign(rows, centers)
        if clusters == before:
            break
    return path


def relocate_empty(
    rows: Sequence[Point], clusters: Sequence[int], centers: Sequence[Point]
) -> list[Point]:
    """The centres, with that of each empty cluster moved to the row farthest from all the others.

    A centre with no rows is wasted, and that row is the one which most needs a centre.

    >>> relocate_empty([(0,), (1,), (8,)], clusters=[0, 0, 0], centers=[(3,), (99,)])
    [(3,), (8,)]
    """
    centers, occupied = list(centers), set(clusters)
    if len(occupied) == len(centers):
        return centers
    distances = [min(dist(row, centers[k]) for k in occupied) for row in rows]
    for k in range(len(centers)):
        if k not in occupied:
            centers[k] = rows[distances.index(max(distances))]
            distances = nearer(distances, rows, centers[k])
    return centers


def nearer(distances: Sequence[float], rows: Sequence[Point], center: Point) -> list[float]:
    """Each row's distance to its nearest centre, brought up to date for one more centre."""
    return [min(old, dist(row, center)) for old, row in zip(distances, rows, strict=True)]


def random_start(rows: Sequence[Point], k: int, rng: Random) -> list[Point]:
    """The book's start: the first k of `rng.shuffled(rows)`."""
    return rng.shuffled(rows)[:k]


def plus_plus_start(rows: Sequence[Point], k: int, rng: Random) -> list[Point]:
    """k-means++: draw each row by its squared distance to the nearest centre drawn so far."""
    centers = [rows[rng.integer(len(rows) - 1)]]
    distances = [dist(row, centers[0]) for row in rows]
    while len(centers) < k:
        cumulative = list(accumulate(distance**2 for distance in distances))
        drawn = rows[bisect_right(cumulative, rng.uniform() * cumulative[-1], hi=len(rows) - 1)]
        centers.append(drawn)
        distances = nearer(distances, rows, drawn)
    return centers


def best_run(
    rows: Sequence[Point], starts: Iterable[list[Point]], max_iter: int = 300
) -> list[list[Point]]:
    """Run `lloyd` from each start, and return the result whose last centres have the lowest SSE.

    Give each run `max_iter`. A tie goes to the earlier start.
    """
    paths = [lloyd(rows, start, max_iter) for start in starts]
    return min(paths, key=lambda path: squared_error(rows, assign(rows, path[-1]), path[-1]))


STARTS = {"random": random_start, "k-means++": plus_plus_start}


class KMeans(Unfitted):
    """Predicts each row's cluster, from 0 up. Restart i of `n_init` uses the seed `seed + i`."""

    n_clusters: int = 8
    init: str = "random"
    n_init: int = 10
    max_iter: int = 300
    seed: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("n_clusters", self.n_clusters)
        check_choice("init", self.init, list(STARTS))
        check_whole("n_init", self.n_init)
        check_whole("max_iter", self.max_iter)
        check_seed("seed", self.seed)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedKMeans":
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
        rngs = (Random((self.seed + i) % 2**32) for i in range(self.n_init))
        starts = (STARTS[self.init](rows, self.n_clusters, rng) for rng in rngs)
        return best_run(rows, track(starts, self.n_init, "restarts"), self.max_iter)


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


def _fitted(names: list[str], rows: list[Point], centers: list[Point], passes: int) -> FittedKMeans:
    clusters = assign(rows, centers)
    sizes = tuple(clusters.count(k) for k in range(len(centers)))
    sse = squared_error(rows, clusters, centers)
    return FittedKMeans(tuple(names), tuple(centers), sizes, sse, passes)
