"""Chapter 22: the silhouette, which scores a clustering without knowing the true groups.

For one row, let a be its mean distance to the other rows of its own cluster, and b its mean
distance to the rows of the nearest other cluster. Its silhouette is (b - a) / max(a, b): near 1
deep inside a cluster, 0 on a border, and negative in the wrong cluster. The score is the mean over
the rows. It favours round clusters that lie well apart, so it can misjudge other shapes.

>>> x = Table.from_columns({"a": [0, 2, 8, 10]})
>>> round(silhouette_score(x, [0, 0, 1, 1]), 3)  # the mean of 7/9, 5/7, 5/7 and 7/9
0.746
"""

from collections.abc import Sequence
from itertools import repeat
from math import dist, fsum

from mlbook.algorithms.ch16_stratified import rows_by_class
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.clusters import check_pairs, training_points
from mlbook.support.errors import DataError
from mlbook.support.inputs import Point, labels_for
from mlbook.support.progress import track
from mlbook.table import Table

MAX_ROWS = 20_000  # memory is no problem, but the time grows with the number of pairs


def silhouette(row: Point, own: Sequence[Point], others: Sequence[Sequence[Point]]) -> float:
    """(b - a) / max(a, b) for a row of the cluster `own`, which includes the row itself.

    a is its mean `dist` to the other rows of `own`. b is the lowest, over the clusters in
    `others`, of its mean distance to their rows. A row that is alone, or has a == b, scores 0.

    >>> silhouette((0,), own=[(0,), (2,)], others=[[(7,), (9,)], [(50,)]])
    0.75
    """
    if len(own) == 1:
        return 0.0
    a = fsum(map(dist, own, repeat(row))) / (len(own) - 1)
    b = min(fsum(map(dist, other, repeat(row))) / len(other) for other in others)
    return 0.0 if a == b else (b - a) / max(a, b)


def silhouette_score(x: Table, labels: Sequence[Label]) -> float:
    """The mean silhouette of at most 20,000 rows, scaled as they were for the clustering.

    Every label is a cluster, even DBSCAN's -1, so leave its noise out first.
    """
    check_pairs(x, "silhouette_score", MAX_ROWS)
    rows, members = training_points(x), rows_by_class(labels_for(x, labels))
    if len(members) == 1:
        raise DataError("a silhouette compares clusters, so it needs at least two, not 1")
    clusters = [[rows[i] for i in positions] for positions in members]
    scores = (
        silhouette(row, own, clusters[:k] + clusters[k + 1 :])
        for k, own in enumerate(clusters)
        for row in own
    )
    return mean(list(track(scores, len(rows), "silhouettes")))
