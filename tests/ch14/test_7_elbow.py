"""Compare numbers of clusters, and describe the clusters (14.8)."""

import pytest

from mlbook import KMeans, Table


def test_the_elbow_table_has_an_sse_for_each_k():
    x = Table.from_columns({"a": [0, 2, 10, 12]})
    assert KMeans().elbow(x, [1, 2, 4]) == pytest.approx({1: 104, 2: 4, 4: 0})


def test_each_cluster_has_a_size_and_a_centre():
    fitted = KMeans(n_clusters=2).fit(Table.from_columns({"a": [0, 1, 2, 10]}))
    assert sorted(zip(fitted.sizes, fitted.centers, strict=True)) == [(1, (10,)), (3, (1,))]
