"""Chapter 22: agglomerative clustering, which builds a hierarchy of clusters from the bottom up.

Every row starts as a cluster of its own. Merge the two closest clusters, and repeat until only one
is left. A dendrogram draws those merges as a tree, and undoing the last k - 1 leaves k clusters.

>>> merges = list(agglomerate(distance_matrix([(0,), (1,), (3,), (10,)]), single))
>>> [merge.distance for merge in merges], cut(merges, n_clusters=2)
([1.0, 2.0, 7.0], [0, 0, 0, 1])

A linkage says how far apart two clusters are. When a and b merge, the distance from any other
cluster to their merger follows from what we already know, by a Lance-Williams formula. That cluster
has n rows, and is `to_a` from a and `to_b` from b. Those have n_a and n_b, and are `between` apart.
"""

from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import combinations
from math import dist, sqrt
from typing import NamedTuple

from .ch14_kmeans import Point

Linkage = Callable[[float, float, float, int, int, int], float]
Distances = Sequence[Sequence[float]]
FindPair = Callable[[Distances, Collection[int]], tuple[int, int]]


class Merge(NamedTuple):
    """Two clusters, the lower first. The n rows are 0 to n - 1, and merge i makes cluster n + i."""

    first: int
    second: int
    distance: float


def single(to_a: float, to_b: float, between: float, n_a: int, n_b: int, n: int) -> float:
    """The distance between two clusters' nearest rows. It can follow any shape."""
    return min(to_a, to_b)


def complete(to_a: float, to_b: float, between: float, n_a: int, n_b: int, n: int) -> float:
    """The distance between two clusters' farthest rows."""
    return max(to_a, to_b)


def average(to_a: float, to_b: float, between: float, n_a: int, n_b: int, n: int) -> float:
    """The mean distance over all pairs of two clusters' rows.

    >>> average(to_a=10, to_b=2, between=1, n_a=3, n_b=1, n=1)
    8.0
    """
    return (n_a * to_a + n_b * to_b) / (n_a + n_b)


def ward(to_a: float, to_b: float, between: float, n_a: int, n_b: int, n: int) -> float:
    """sqrt(2 * rise), where rise is what merging two clusters would add to k-means' SSE."""
    return sqrt(((n_a + n) * to_a**2 + (n_b + n) * to_b**2 - n * between**2) / (n_a + n_b + n))


def distance_matrix(rows: Sequence[Point]) -> Iterator[list[float]]:
    """For each row in turn, its distance to every row."""
    return ([dist(row, other) for other in rows] for row in rows)


def closest_pair(distances: Distances, clusters: Collection[int]) -> tuple[int, int]:
    """Of clusters in rising order, the a < b with the least distances[a][b].

    A tie goes to the lowest a, and then to the lowest b.

    >>> closest_pair([[0, 4, 5], [4, 0, 1], [5, 1, 0]], clusters=[0, 1, 2])
    (1, 2)
    """
    return min(combinations(clusters, 2), key=lambda pair: distances[pair[0]][pair[1]])


def agglomerate(
    matrix: Iterable[Sequence[float]], linkage: Linkage, find_pair: FindPair = closest_pair
) -> Iterator[Merge]:
    """Each merge in turn, of the `closest_pair` of clusters, until one cluster is left.

    A cluster's distances stand where those of its earliest row did, which settles any tie.

    >>> list(agglomerate(distance_matrix([(0,), (4,), (5,)]), complete))
    [Merge(first=1, second=2, distance=1.0), Merge(first=0, second=3, distance=5.0)]
    """
    distances = [array("d", line) for line in matrix]  # a copy, in a quarter of a list's memory
    n = len(distances)
    sizes = dict.fromkeys(range(n), 1)  # of the clusters that are left, by their line of distances
    numbers = list(range(n))  # what a Merge calls the cluster on each line
    for new in range(n, 2 * n - 1):
        a, b = find_pair(distances, sizes.keys())
        between, n_a, n_b = distances[a][b], sizes[a], sizes.pop(b)
        yield Merge(min(numbers[a], numbers[b]), max(numbers[a], numbers[b]), between)
        for c in sizes.keys() - {a}:  # the merger takes over a's line
            to_a, to_b = distances[a][c], distances[b][c]
            merged = linkage(to_a, to_b, between, n_a, n_b, sizes[c])
            # A merger is never nearer than both its parts, and rounding must not make it so.
            distances[a][c] = distances[c][a] = max(merged, min(to_a, to_b))
        sizes[a], numbers[a] = n_a + n_b, new


def cut(merges: Sequence[Merge], n_clusters: int) -> list[int]:
    """Each row's cluster when merging stops at `n_clusters`, numbered in order of first rows.

    >>> cut([Merge(1, 2, 1.0), Merge(0, 3, 5.0)], n_clusters=2)
    [0, 1, 1]
    """
    n = len(merges) + 1
    members = {row: [row] for row in range(n)}
    for new, merge in enumerate(merges[: n - n_clusters], start=n):
        members[new] = members.pop(merge.first) + members.pop(merge.second)
    label = {row: k for k, rows in enumerate(sorted(members.values(), key=min)) for row in rows}
    return [label[row] for row in range(n)]
