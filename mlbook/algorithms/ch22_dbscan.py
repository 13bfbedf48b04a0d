"""Chapter 22: DBSCAN, which finds clusters as crowded regions of any shape.

A row's neighbours are the rows within a distance `eps` of it, itself included. A core row is one
that has at least `min_samples` neighbours. A cluster starts at a core row and takes in its
neighbours, then the neighbours of those that are core rows too, and so on. A row that joins but is
no core row is on the border. A row that no cluster reaches is noise.

>>> rows = [(0,), (1,), (2,), (10,), (20,), (21,), (22,)]
>>> dbscan(len(rows), lambda i: neighbors(rows[i], rows, eps=1), min_samples=3)
([0, 0, 0, -1, 1, 1, 1], [1, 5])
"""

from collections.abc import Callable, Sequence
from math import dist

from .ch14_kmeans import Point

NOISE = -1
NeighborsOf = Callable[[int], list[int]]  # from a row's position to those of its neighbours


def neighbors(point: Point, rows: Sequence[Point], eps: float) -> list[int]:
    """The positions of the rows that are at most `eps` from the point.

    >>> neighbors((0,), rows=[(1,), (5,), (2,)], eps=2)
    [0, 2]
    """
    return [i for i, row in enumerate(rows) if dist(point, row) <= eps]


def grow_cluster(
    start: int, neighbors_of: NeighborsOf, min_samples: int
) -> tuple[set[int], set[int]]:
    """The rows that can be reached from `start`, itself included, and the core rows among them.

    Only a core row leads on to its neighbours, so any other start reaches just itself. A chain of
    them may be thousands long.
    """
    members, cores, to_visit = {start}, set(), [start]
    while to_visit:
        row = to_visit.pop()
        near = set(neighbors_of(row))
        if len(near) >= min_samples:
            cores.add(row)
            to_visit += near - members
            members |= near
    return members, cores


def dbscan(n: int, neighbors_of: NeighborsOf, min_samples: int) -> tuple[list[int], list[int]]:
    """Each of n rows' cluster or NOISE, and the positions of the core rows in rising order.

    The clusters are numbered from 0, in order of their first core rows. A row on the border of two
    belongs to the earlier.
    """
    labels, all_cores, cluster = [NOISE] * n, set(), 0
    for start in range(n):
        if labels[start] != NOISE:
            continue
        members, cores = grow_cluster(start, neighbors_of, min_samples)
        if cores:
            for row in members:
                if labels[row] == NOISE:
                    labels[row] = cluster
            all_cores |= cores
            cluster += 1
    return labels, sorted(all_cores)
