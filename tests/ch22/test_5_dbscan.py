"""Start a cluster at each core row that has none, and leave the rest as noise."""

from mlbook import DBSCAN, Table
from mlbook.models.dbscan import dbscan


def test_with_no_core_row_everything_is_noise():
    assert dbscan(2, {0: [0], 1: [1]}.get, min_samples=2) == ([-1, -1], [])


def test_a_row_that_was_passed_over_can_still_join_a_border():
    neighbors = {0: [0, 1], 1: [0, 1, 2], 2: [1, 2]}
    assert dbscan(3, neighbors.get, min_samples=3) == ([0, 0, 0], [1])


def test_each_crowd_gets_the_next_number():
    neighbors = {0: [0, 3], 1: [1, 2], 2: [1, 2], 3: [0, 3], 4: [4]}
    assert dbscan(5, neighbors.get, min_samples=2) == ([0, 1, 1, 0, -1], [0, 1, 2, 3])


def test_a_new_row_joins_a_cluster_if_it_is_near_a_core_row():
    fitted = DBSCAN(eps=1, min_samples=3).fit(Table.from_columns({"a": [0, 1, 2]}))
    assert fitted.predict(Table.from_columns({"a": [1.5, 2.5]})) == [0, -1]
