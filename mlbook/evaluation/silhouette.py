"""Chapter 22: the silhouette score, as users call it.

>>> x = Table.from_columns({"a": [0, 2, 8, 10]})
>>> round(silhouette_score(x, [0, 0, 1, 1]), 3)  # the mean of 7/9, 5/7, 5/7 and 7/9
0.746
"""

from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch09_joins import rows_by_key
from mlbook.algorithms.ch22_silhouette import silhouettes
from mlbook.support.cells import Labels
from mlbook.support.errors import DataError
from mlbook.support.inputs import labels_for
from mlbook.support.points import check_pairs, training_points
from mlbook.support.progress import track
from mlbook.table import Table

MAX_ROWS = 20_000  # memory is no problem, but the time grows with the number of pairs


def silhouette_score(x: Table, labels: Labels) -> float:
    """The mean silhouette of at most 20,000 rows, scaled as they were for the clustering.

    Every label is a cluster, even DBSCAN's -1, so leave its noise out first.
    """
    check_pairs(x, "silhouette_score", MAX_ROWS, also=", and the same rows of the labels")
    rows, members = training_points(x), list(rows_by_key(labels_for(x, labels)).values())
    if len(members) == 1:
        raise DataError("a silhouette compares clusters, so it needs at least two, not 1")
    clusters = [[rows[i] for i in positions] for positions in members]
    return mean(list(track(silhouettes(clusters), len(rows), "silhouettes")))
