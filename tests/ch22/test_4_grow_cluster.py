"""Spread a cluster outward from a core row."""

from mlbook.algorithms.ch22_dbscan import grow_cluster


def grown(start, neighbors, min_samples):
    members, cores = grow_cluster(start, lambda row: list(neighbors[row]), min_samples)
    return sorted(members), sorted(cores)


def test_a_core_row_takes_in_its_neighbours():
    assert grown(1, {0: [0, 1], 1: [0, 1, 2], 2: [1, 2]}, min_samples=3) == ([0, 1, 2], [1])


def test_a_neighbour_that_is_a_core_row_leads_on_to_its_own():
    neighbors = {0: [0, 1], 1: [0, 1, 2], 2: [1, 2, 3], 3: [2, 3]}
    assert grown(1, neighbors, min_samples=3) == ([0, 1, 2, 3], [1, 2])


def test_the_cluster_spreads_in_every_direction():
    neighbors = {0: [0, 1], 1: [0, 1, 2], 2: [1, 2, 3], 3: [2, 3, 4], 4: [3, 4]}
    assert grown(2, neighbors, min_samples=2) == ([0, 1, 2, 3, 4], [0, 1, 2, 3, 4])


def test_a_border_row_leads_nowhere():
    neighbors = {0: [0, 1, 2, 3], 1: [0, 1], 2: [0, 2], 3: [0, 3, 4], 4: [3, 4]}
    assert grown(0, neighbors, min_samples=4) == ([0, 1, 2, 3], [0])


def test_a_start_that_is_no_core_row_reaches_just_itself():
    assert grown(0, {0: [0, 1], 1: [0, 1, 2], 2: [1, 2]}, min_samples=3) == ([0], [])


def test_a_chain_may_be_longer_than_python_can_recurse():
    members, _ = grow_cluster(0, lambda row: [max(row - 1, 0), row, min(row + 1, 1499)], 2)
    assert len(members) == 1500
