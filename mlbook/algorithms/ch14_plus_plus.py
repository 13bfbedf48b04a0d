"""Chapter 14, further reading: k-means++, a start whose centres tend to lie far apart.

Two centres that start in one group often stay there, while two other groups share a centre.
Favouring the rows that are far from every centre so far makes that rare.
"""

from collections.abc import Sequence
from math import dist
from random import Random

from .ch14_kmeans import Point, narrowed


def plus_plus_start(rows: Sequence[Point], k: int, rng: Random) -> list[Point]:
    """k rows, each drawn with the weight gap ** 2, where gap is its distance to those before it.

    >>> sorted(plus_plus_start([(0,)] * 99 + [(5,)], k=2, rng=Random(0)))
    [(0,), (5,)]
    """
    centers = [rng.choice(rows)]
    gaps = [dist(row, centers[0]) for row in rows]
    while len(centers) < k:
        weights = [gap**2 for gap in gaps]
        centers += rng.choices(rows, weights if any(weights) else None)
        gaps = narrowed(gaps, rows, centers[-1])
    return centers
