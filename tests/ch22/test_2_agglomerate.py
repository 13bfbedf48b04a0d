"""Merge the closest clusters until one is left, and cut the hierarchy."""

import pytest

from mlbook.algorithms.ch22_hierarchy import (
    agglomerate,
    average,
    closest_pair,
    complete,
    cut,
    single,
)


def between(*numbers):
    return [[abs(a - b) for b in numbers] for a in numbers]


def test_of_two_clusters_the_lower_comes_first():
    assert tuple(closest_pair(between(4, 0), clusters=[0, 1])) == (0, 1)


def test_the_pair_with_the_least_distance_is_closest():
    assert tuple(closest_pair(between(0, 4, 9, 5), clusters=[0, 1, 2, 3])) == (1, 3)


def test_only_the_clusters_that_are_left_count_and_the_first_pair_wins_a_tie():
    distances = between(0, 1, 4, 8)
    assert tuple(closest_pair(distances, clusters=[0, 2, 3])) == (0, 2)
    assert distances == between(0, 1, 4, 8)


def test_two_rows_merge_at_their_distance():
    assert list(agglomerate(between(0, 4), single)) == [(0, 1, 4)]


def test_a_merger_gets_the_next_number_and_its_distances_from_the_linkage():
    distances = between(0, 4, 5)
    assert list(agglomerate(distances, complete)) == [(1, 2, 1), (0, 3, 5)]
    assert distances == between(0, 4, 5)


def test_the_merges_come_closest_first():
    assert list(agglomerate(between(0, 3, 10, 11), single)) == [(2, 3, 1), (0, 1, 3), (4, 5, 7)]


def test_the_linkage_is_told_how_large_the_clusters_have_grown():
    *_, last = agglomerate(between(0, 1, 5, 20), average)
    assert last == (3, 5, pytest.approx((20 + 19 + 15) / 3))


def test_the_linkage_is_told_the_distance_between_the_parts_and_all_three_sizes():
    def adding_up(to_a, to_b, gap, n_a, n_b, n):
        return to_a + to_b + gap + n_a + n_b + n

    *_, last = agglomerate(between(0, 2, 10), adding_up)
    assert last == (2, 3, 10 + 8 + 2 + 1 + 1 + 1)


def test_stopping_early_leaves_that_many_clusters():
    merges = list(agglomerate(between(0, 10, 1, 30, 12), single))
    assert cut(merges, n_clusters=3) == [0, 1, 0, 2, 1]
