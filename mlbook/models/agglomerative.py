"""Chapter 22: agglomerative clustering, which builds a hierarchy of clusters from the bottom up.

Every row starts as a cluster of its own. Merge the two nearest clusters, and repeat until only one
is left. A dendrogram draws those merges as a tree, and undoing the last k - 1 leaves k clusters.
The linkage says how far apart two clusters are:

    single      the distance between their two nearest rows, which can follow any shape
    complete    the distance between their two farthest rows
    average     the mean distance over all pairs of their rows
    ward        sqrt(2 * the rise in k-means' SSE that merging them would cause)

When clusters a and b merge, the new cluster's distance to any other one follows from the distances
that we already have. Those are the Lance-Williams formulas, one for each linkage.

>>> x = Table.from_columns({"a": [0, 1, 3, 10]})
>>> fitted = AgglomerativeClustering(n_clusters=2, linkage="single").fit(x)
>>> fitted.labels, [merge.distance for merge in fitted.merges]
((0, 0, 0, 1), [1.0, 2.0, 7.0])
"""

from array import array
from collections.abc import Callable, Collection, MutableSequence, Sequence
from dataclasses import replace
from itertools import repeat
from math import dist, inf, sqrt
from typing import NamedTuple, TypeAlias

from mlbook.base import Fitted, Unfitted
from mlbook.models.kmeans import assign
from mlbook.support.cells import Label
from mlbook.support.clusters import check_distinct, check_pairs, describe_sizes, training_points
from mlbook.support.inputs import Point, points
from mlbook.support.settings import check_choice, check_whole
from mlbook.table import Table

MAX_ROWS = 5_000  # their distances take 200 MB
Linkage: TypeAlias = Callable[[float, float, float, int, int, int], float]
Distances: TypeAlias = Sequence[MutableSequence[float]]


def single(to_a: float, to_b: float, between: float, n_a: int, n_b: int, n: int) -> float:
    """How far a cluster of n rows is from the merger of clusters a and b, by single linkage.

    It is `to_a` from a and `to_b` from b. Those are `between` apart, with `n_a` and `n_b` rows.
    """
    return min(to_a, to_b)


def complete(to_a: float, to_b: float, between: float, n_a: int, n_b: int, n: int) -> float:
    """As `single`, but by complete linkage: the distance between the two farthest rows."""
    return max(to_a, to_b)


def average(to_a: float, to_b: float, between: float, n_a: int, n_b: int, n: int) -> float:
    """The mean distance from a cluster's rows to those of the merger of clusters a and b.

    It is `to_a` from a's `n_a` rows on average, and `to_b` from b's `n_b`. The other arguments are
    for other linkages.

    >>> average(to_a=10, to_b=2, between=1, n_a=3, n_b=1, n=1)
    8.0
    """
    return (n_a * to_a + n_b * to_b) / (n_a + n_b)


def ward(to_a: float, to_b: float, between: float, n_a: int, n_b: int, n: int) -> float:
    """As `single`, but by Ward's linkage, whose formula needs all six arguments."""
    return sqrt(((n_a + n) * to_a**2 + (n_b + n) * to_b**2 - n * between**2) / (n_a + n_b + n))


LINKAGES = {"ward": ward, "average": average, "complete": complete, "single": single}


def distance_matrix(rows: Sequence[Point]) -> Distances:
    """[i][j] is the distance between rows i and j, but [i][i] is inf: no row is its own nearest."""
    distances = [array("d", map(dist, rows, repeat(row))) for row in rows]
    for i in range(len(rows)):
        distances[i][i] = inf
    return distances


def agglomerate(distances: Distances, linkage: Linkage) -> list[tuple[int, int, float]]:
    """Merge the nearest clusters until one is left. Returns each (a, b, distance), nearest first.

    A cluster goes by the position of its first row, so a < b, and their merger is called a. Keep
    each remaining cluster's size. `mutual_neighbors(distances, clusters, chain)` finds a pair to
    merge; give it the same list as `chain` every time, empty at first. After a merge, set
    `distances[a][c]` and `distances[c][a]`, for every other cluster c, to
    `linkage(c's distance to a, c's distance to b, distances[a][b], a's size, b's size, c's size)`.
    The merges are not found in order, so sort them by distance at the end.

    >>> agglomerate(distance_matrix([(0,), (4,), (5,)]), complete)
    [(1, 2, 1.0), (0, 1, 5.0)]
    """
    sizes = dict.fromkeys(range(len(distances)), 1)
    chain: list[int] = []
    pairs = []
    while len(sizes) > 1:
        a, b = mutual_neighbors(distances, sizes, chain)
        between, n_a, n_b = distances[a][b], sizes[a], sizes.pop(b)
        for c, n in sizes.items():
            if c != a:
                to_a, to_b = distances[a][c], distances[b][c]
                merged = linkage(to_a, to_b, between, n_a, n_b, n)
                # A merger is never nearer than both its parts, and rounding must not make it so.
                distances[a][c] = distances[c][a] = max(merged, min(to_a, to_b))
        sizes[a] = n_a + n_b
        pairs.append((a, b, between))
    return sorted(pairs, key=lambda pair: pair[2])


def mutual_neighbors(
    distances: Distances, clusters: Collection[int], chain: list[int]
) -> tuple[int, int]:
    """Two clusters, the lower first, of which each is the other's nearest.

    Such a pair is bound to merge sooner or later, so there is no need to search all pairs for the
    very nearest. Step from a cluster to its nearest, and on from there, until a step leads back.
    The rest of this nearest-neighbour chain stays in `chain` for the next call, which brings the
    whole clustering down from n^3 steps to n^2.
    """
    if not chain:
        chain.append(min(clusters))
    while True:
        from_last = distances[chain[-1]]
        nearest = min(clusters, key=from_last.__getitem__)
        if len(chain) > 1 and from_last[chain[-2]] == from_last[nearest]:
            a, b = sorted([chain.pop(), chain.pop()])
            return a, b
        chain.append(nearest)


class Merge(NamedTuple):
    """Two clusters and their distance. The n rows are 0 to n - 1, and merge i makes n + i."""

    first: int
    second: int
    distance: float


def numbered(pairs: Sequence[tuple[int, int, float]]) -> tuple[Merge, ...]:
    """The merges with a new number for each new cluster, as a dendrogram needs."""
    number = list(range(len(pairs) + 1))
    merges = []
    for new, (a, b, distance) in enumerate(pairs, start=len(number)):
        merges.append(Merge(min(number[a], number[b]), max(number[a], number[b]), distance))
        number[a] = new
    return tuple(merges)


def cut(merges: Sequence[Merge], n_clusters: int) -> tuple[int, ...]:
    """Each row's cluster when merging stops at `n_clusters`, numbered in order of first rows.

    >>> cut([Merge(1, 2, 1.0), Merge(0, 3, 5.0)], n_clusters=2)
    (0, 1, 1)
    """
    n = len(merges) + 1
    members = {row: [row] for row in range(n)}
    for new, merge in enumerate(merges[: n - n_clusters], start=n):
        members[new] = members.pop(merge.first) + members.pop(merge.second)
    label = {row: k for k, rows in enumerate(sorted(members.values(), key=min)) for row in rows}
    return tuple(label[row] for row in range(n))


class AgglomerativeClustering(Unfitted):
    """Hierarchical clustering of at most 5,000 rows. Scale the columns first."""

    n_clusters: int = 2
    linkage: str = "ward"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("n_clusters", self.n_clusters)
        check_choice("linkage", self.linkage, list(LINKAGES))

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedAgglomerativeClustering":
        check_pairs(x, "AgglomerativeClustering", MAX_ROWS)
        rows = training_points(x)
        check_distinct(rows, "n_clusters", self.n_clusters)
        merges = numbered(agglomerate(distance_matrix(rows), LINKAGES[self.linkage]))
        labels = cut(merges, self.n_clusters)
        return FittedAgglomerativeClustering(
            tuple(x.names), self.linkage, tuple(rows), merges, labels
        )


class FittedAgglomerativeClustering(Fitted):
    """The training rows, all their merges, and each one's cluster."""

    names: tuple[str, ...]
    linkage: str
    rows: tuple[Point, ...]
    merges: tuple[Merge, ...]
    labels: tuple[int, ...]

    def predict(self, x: Table) -> list[int]:
        """The hierarchy holds only the training rows, so a row joins the nearest one's cluster."""
        return [self.labels[nearest] for nearest in assign(points(x, self.names), self.rows)]

    def cut_at(self, n_clusters: int) -> "FittedAgglomerativeClustering":
        """What fitting with another `n_clusters` would give, without merging again."""
        check_whole("n_clusters", n_clusters)
        check_distinct(self.rows, "n_clusters", n_clusters)
        return replace(self, labels=cut(self.merges, n_clusters))

    def describe(self) -> str:
        return (
            f"Agglomerative clustering, by {self.linkage} linkage. A row joins the cluster of the "
            f"nearest training row:\n{describe_sizes(self.names, self.rows, self.labels)}"
        )
