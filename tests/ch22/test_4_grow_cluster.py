"""Spread a cluster outward from a core row."""

from mlbook.models.dbscan import grow_cluster


def test_a_core_row_takes_in_its_neighbours():
    neighbors, labels = {0: [0, 1], 1: [0, 1, 2], 2: [1, 2]}, [-1, -1, -1]
    assert grow_cluster(1, 0, labels, neighbors.get, min_samples=3) == [1]
    assert labels == [0, 0, 0]


def test_a_neighbour_that_is_a_core_row_passes_the_label_on():
    neighbors, labels = {0: [0, 1], 1: [0, 1, 2], 2: [1, 2, 3], 3: [2, 3]}, [-1] * 4
    assert sorted(grow_cluster(1, 7, labels, neighbors.get, min_samples=3)) == [1, 2]
    assert labels == [7, 7, 7, 7]


def test_a_border_row_passes_nothing_on():
    neighbors = {0: [0, 1, 2, 3], 1: [0, 1], 2: [0, 2], 3: [0, 3, 4], 4: [3, 4]}
    labels = [-1] * 5
    grow_cluster(0, 0, labels, neighbors.get, min_samples=4)
    assert labels == [0, 0, 0, 0, -1]


def test_a_row_of_an_earlier_cluster_stays_there():
    neighbors, labels = {0: [0, 1], 1: [0, 1, 2], 2: [1, 2]}, [0, -1, -1]
    grow_cluster(1, 1, labels, neighbors.get, min_samples=3)
    assert labels == [0, 1, 1]
