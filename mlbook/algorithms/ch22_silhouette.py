"""Chapter 22: the silhouette, which scores a clustering without knowing the true groups.

A row's silhouette is near 1 deep inside a cluster, 0 on a border, and negative in the wrong
cluster. The clustering's score is the mean over its rows. That favours round clusters that lie
well apart, so it can misjudge other shapes.

>>> [round(s, 3) for s in silhouettes([[(0,), (2,)], [(8,), (10,)]])]  # 7/9, 5/7, 5/7 and 7/9
[0.778, 0.714, 0.714, 0.778]
"""

from collections.abc import Iterator, Sequence
from math import dist, fsum

from .ch14_kmeans import Point

Cluster = Sequence[Point]


def total_distance(row: Point, cluster: Cluster) -> float:
    return fsum([dist(row, other) for other in cluster])


def silhouette(row: Point, own: Cluster, others: Sequence[Cluster]) -> float:
    """(b - a) / max(a, b) for one of the rows of `own`. If it is alone there, or a == b, it is 0.

    a is its mean distance to the other rows of `own`. b is the least of its mean distances to
    each of `others`.

    >>> silhouette((0,), own=[(0,), (2,)], others=[[(7,), (9,)], [(50,)]])
    0.75
    """
    if len(own) == 1:
        return 0.0
    a = total_distance(row, own) / (len(own) - 1)
    b = min(total_distance(row, other) / len(other) for other in others)
    return 0.0 if a == b else (b - a) / max(a, b)


def silhouettes(clusters: Sequence[Cluster]) -> Iterator[float]:
    """Every row's silhouette, cluster by cluster."""
    for k, own in enumerate(clusters):
        others = [*clusters[:k], *clusters[k + 1 :]]
        for row in own:
            yield silhouette(row, own, others)
