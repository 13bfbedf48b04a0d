"""Chapter 22's closest pair of clusters, without a look at every pair before every merge.

A merger is never nearer to a cluster than both its parts were. So a cluster's distance to the
nearest later one can only grow, and the last that we measured is a lower bound. Only the cluster
with the least bound need be measured again, which takes the whole from n^3 steps to about n^2.
"""

from collections.abc import Collection
from heapq import heappop, heapreplace

from mlbook.algorithms.ch22_hierarchy import Distances, FindPair


def pair_finder(n: int) -> FindPair:
    """A `closest_pair` for one run of `agglomerate` on n rows."""
    bounds = [(0.0, a) for a in range(n)]  # a heap

    def closest_pair(distances: Distances, clusters: Collection[int]) -> tuple[int, int]:
        while True:
            bound, a = bounds[0]
            if a in clusters and (later := [b for b in clusters if b > a]):
                b = min(later, key=distances[a].__getitem__)
                if distances[a][b] <= bound:
                    return a, b
                heapreplace(bounds, (distances[a][b], a))
            else:
                heappop(bounds)

    return closest_pair
