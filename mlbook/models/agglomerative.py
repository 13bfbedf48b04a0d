"""Chapter 22: agglomerative clustering, as a model.

>>> x = Table.from_columns({"a": [0, 1, 3, 10]})
>>> fitted = AgglomerativeClustering(n_clusters=2, linkage="single").fit(x)
>>> fitted.labels, [merge.distance for merge in fitted.merges]
((0, 0, 0, 1), [1.0, 2.0, 7.0])
"""

from dataclasses import replace
from itertools import islice

from mlbook import fast
from mlbook.algorithms import ch22_hierarchy as hierarchy
from mlbook.algorithms.ch14_kmeans import nearest
from mlbook.base import Fitted, Unfitted, setting
from mlbook.fast.pairs import pair_finder
from mlbook.support.cells import Labels
from mlbook.support.inputs import Point, points
from mlbook.support.points import check_distinct, check_pairs, training_points
from mlbook.support.progress import track
from mlbook.support.settings import check_choice, check_whole
from mlbook.table import Table

MAX_ROWS = 5_000  # their distances take 200 MB
LINKAGES = {
    "ward": hierarchy.ward,
    "average": hierarchy.average,
    "complete": hierarchy.complete,
    "single": hierarchy.single,
}


class AgglomerativeClustering(Unfitted):
    """Hierarchical clustering of at most 5,000 rows. Scale the columns first."""

    n_clusters: int = setting(check_whole, default=2)
    linkage: str = setting(check_choice, default="ward", choices=list(LINKAGES))

    def fit(self, x: Table, t: Labels | None = None) -> "FittedAgglomerativeClustering":
        check_pairs(x, "AgglomerativeClustering", MAX_ROWS)
        rows = training_points(x)
        check_distinct(rows, "n_clusters", self.n_clusters)
        n = len(rows)
        find_pair = pair_finder(n) if fast.wanted(n * n) else hierarchy.closest_pair
        matrix = track(hierarchy.distance_matrix(rows), n, "distances")
        merging = hierarchy.agglomerate(matrix, LINKAGES[self.linkage], find_pair)
        # The first merge waits for the distances, which have a progress line of their own.
        merges = (*islice(merging, 1), *track(merging, n - 2, "merges"))
        labels = tuple(hierarchy.cut(merges, self.n_clusters))
        return FittedAgglomerativeClustering(
            tuple(x.names), self.linkage, tuple(rows), merges, labels
        )


class FittedAgglomerativeClustering(Fitted):
    """The training rows, all their merges, and each one's cluster."""

    names: tuple[str, ...]
    linkage: str
    rows: tuple[Point, ...]
    merges: tuple[hierarchy.Merge, ...]
    labels: tuple[int, ...]

    @property
    def clusters(self) -> tuple[int, ...]:
        return tuple(sorted(set(self.labels)))

    def predict(self, x: Table) -> list[int]:
        """The hierarchy holds only the training rows, so a row joins the nearest one's cluster."""
        rows = track(points(x, self.names), len(x), "rows")
        return [self.labels[nearest(row, self.rows)] for row in rows]

    def cut_at(self, n_clusters: int) -> "FittedAgglomerativeClustering":
        """What fitting with another `n_clusters` would give, without merging again."""
        check_whole("n_clusters", n_clusters)
        check_distinct(self.rows, "n_clusters", n_clusters)
        return replace(self, labels=tuple(hierarchy.cut(self.merges, n_clusters)))

    def describe(self) -> str:
        from mlbook.words import clusters

        return clusters.describe_hierarchy(self)
