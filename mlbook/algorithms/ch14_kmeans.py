"""Chapter 14: k-means, which finds groups in rows that have no labels.

Start with k centres. Assign each row to its nearest centre, move each centre to the mean of its
rows, and repeat until no row changes cluster. This is Lloyd's algorithm. Where it ends depends on
the start, so we start several times and keep the best. Distance adds up all the columns, so scale
them first.

>>> rows, rng = [(0,), (2,), (10,), (12,)], Random(0)
>>> starts = [random_start(rows, 2, rng) for _ in range(10)]
>>> sorted(best_run(rows, starts)[-1])
[(1.0,), (11.0,)]
"""

from collections.abc import Iterable, Sequence
from math import dist, fsum
from random import Random

from .ch02_preprocessing import mean, shuffled

Point = tuple[float, ...]


def nearest(row: Point, centers: Sequence[Point]) -> int:
    """The position of the nearest centre, in a straight line. A tie goes to the earlier centre.

    >>> nearest((0, 0), centers=[(0, 5), (3, 3)])
    1
    """
    distances = [dist(row, center) for center in centers]
    return distances.index(min(distances))


def assign(rows: Sequence[Point], centers: Sequence[Point]) -> list[int]:
    """Each row's cluster."""
    return [nearest(row, centers) for row in rows]


def centroid(rows: Sequence[Point]) -> Point:
    """The mean of each column. A constant column keeps its value, which a division could round.

    >>> centroid([(0, 0.1), (1, 0.1), (5, 0.1)])
    (2.0, 0.1)
    """
    return tuple(mean(c) if c.count(c[0]) < len(c) else float(c[0]) for c in zip(*rows))


def move_centers(
    rows: Sequence[Point], clusters: Sequence[int], centers: Sequence[Point]
) -> list[Point]:
    """The `centroid` of each cluster's rows. A cluster with no rows keeps its centre.

    >>> move_centers([(0, 0), (2, 4)], clusters=[0, 0], centers=[(0, 0), (9, 9)])
    [(1.0, 2.0), (9, 9)]
    """
    members: list[list[Point]] = [[] for _ in centers]
    for row, cluster in zip(rows, clusters):
        members[cluster].append(row)
    return [centroid(own) if own else center for own, center in zip(members, centers)]


def squared_error(rows: Sequence[Point], centers: Sequence[Point]) -> float:
    """The sum of squared errors (SSE): of each row's squared distance to its nearest centre.

    >>> squared_error([(0,), (3,), (9,)], centers=[(1,), (9,)])
    5.0
    """
    return fsum(dist(row, centers[k]) ** 2 for row, k in zip(rows, assign(rows, centers)))


def lloyd(rows: Sequence[Point], centers: list[Point], max_iter: int = 300) -> list[list[Point]]:
    """The centres at the start and after each pass. No pass raises the SSE.

    A pass moves the centres, relocates any that is empty, and assigns the rows again. The last is
    the pass in which no row changes cluster, or else pass number `max_iter`.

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

    >>> relocate_empty([(0,), (1,), (8,)], clusters=[0, 0, 0], centers=[(3,), (99,)])
    [(3,), (8,)]
    """
    centers, occupied = list(centers), set(clusters)
    if empty := [k for k in range(len(centers)) if k not in occupied]:
        gaps = [min(dist(row, centers[k]) for k in occupied) for row in rows]
        for k in empty:
            centers[k] = rows[gaps.index(max(gaps))]
            gaps = narrowed(gaps, rows, centers[k])
    return centers


def narrowed(gaps: Sequence[float], rows: Sequence[Point], center: Point) -> list[float]:
    """Each row's distance to its nearest centre, brought up to date for one more centre."""
    return [min(gap, dist(row, center)) for gap, row in zip(gaps, rows)]


def random_start(rows: Sequence[Point], k: int, rng: Random) -> list[Point]:
    """The book's start: the first k of the rows, once they are `shuffled`."""
    return shuffled(rows, rng)[:k]


def best_run(
    rows: Sequence[Point], starts: Iterable[list[Point]], max_iter: int = 300
) -> list[list[Point]]:
    """Of `lloyd`'s paths from these starts, the first of those that end with the lowest SSE."""
    paths = [lloyd(rows, start, max_iter) for start in starts]
    return min(paths, key=lambda path: squared_error(rows, path[-1]))
