"""Score how well a row sits in its cluster."""

import pytest

from mlbook.algorithms.ch22_silhouette import silhouette


def test_a_row_whose_cluster_is_all_in_one_place_scores_one():
    assert silhouette((0,), own=[(0,), (0,)], others=[[(5,)]]) == 1


def test_a_leaves_out_the_row_itself():
    assert silhouette((0,), own=[(0,), (2,)], others=[[(7,), (9,)]]) == pytest.approx((8 - 2) / 8)


def test_a_and_b_are_means_over_their_rows():
    score = silhouette((0,), own=[(0,), (1,), (2,)], others=[[(7,), (8,)]])
    assert score == pytest.approx((7.5 - 1.5) / 7.5)


def test_b_is_the_distance_to_the_nearest_other_cluster():
    score = silhouette((0,), own=[(0,), (1,)], others=[[(50,)], [(4,)]])
    assert score == pytest.approx((4 - 1) / 4)


def test_a_row_in_the_wrong_cluster_scores_below_zero():
    assert silhouette((0,), own=[(0,), (8,)], others=[[(2,)]]) == pytest.approx((2 - 8) / 8)


def test_a_row_that_is_alone_or_equally_far_from_both_scores_zero():
    assert silhouette((0,), own=[(0,)], others=[[(5,)]]) == 0
    assert silhouette((0,), own=[(0,), (0,)], others=[[(0,)]]) == 0


def test_the_clusters_stay_as_they_were():
    own, others = [(0,), (1,)], [[(50,)], [(4,)]]
    silhouette((0,), own, others)
    assert (own, others) == ([(0,), (1,)], [[(50,)], [(4,)]])
