"""Merge the nearest clusters until one is left, and cut the hierarchy."""

import pytest

from mlbook import AgglomerativeClustering, Table
from mlbook.models.agglomerative import agglomerate, average, complete, distance_matrix, single


def test_two_rows_merge_at_their_distance():
    assert agglomerate(distance_matrix([(0,), (4,)]), single) == [(0, 1, 4)]


def test_the_merged_cluster_gets_its_distances_from_the_linkage():
    assert agglomerate(distance_matrix([(0,), (4,), (5,)]), complete) == [(1, 2, 1), (0, 1, 5)]


def test_the_merges_come_nearest_first():
    distances = distance_matrix([(0,), (3,), (10,), (11,)])
    assert agglomerate(distances, single) == [(2, 3, 1), (0, 1, 3), (0, 2, 7)]


def test_the_linkage_is_told_how_large_the_clusters_have_grown():
    distances = distance_matrix([(0,), (1,), (5,), (20,)])
    assert agglomerate(distances, average)[-1] == (0, 3, pytest.approx((20 + 19 + 15) / 3))


def test_stopping_early_leaves_that_many_clusters():
    x = Table.from_columns({"a": [0, 10, 1, 30, 12]})
    assert AgglomerativeClustering(n_clusters=3).fit(x).labels == (0, 1, 0, 2, 1)
