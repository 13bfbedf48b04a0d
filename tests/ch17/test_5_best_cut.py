"""Sweep a histogram for the cut with the highest gain."""

import pytest

from mlbook.models.boosting.tree import best_cut


def test_two_bins_have_one_cut():
    assert best_cut([("a", 1, 0), ("b", 1, 4)], count=2, total=4) == (pytest.approx(8), 1)


def test_the_cut_falls_where_the_mean_residual_jumps():
    bins = [("a", 2, 0), ("b", 1, 0), ("c", 1, 8)]
    assert best_cut(bins, count=4, total=8) == (pytest.approx(48), 2)


def test_bins_with_the_same_mean_have_no_cut():
    assert best_cut([("a", 1, 3), ("b", 2, 6)], count=3, total=9) == (0, 0)


def test_of_equal_gains_the_first_cut_wins():
    bins = [("a", 1, -2), ("b", 1, 0), ("c", 1, 2)]
    assert best_cut(bins, count=3, total=0) == (pytest.approx(6), 1)


def test_each_side_keeps_min_samples_leaf_rows():
    bins = [("a", 1, 8), ("b", 1, 0), ("c", 1, 0), ("d", 1, -8)]
    assert best_cut(bins, count=4, total=0, min_samples_leaf=2) == (pytest.approx(64), 2)


def test_a_direction_allows_only_cuts_that_go_its_way():
    hill = [("a", 1, 0), ("b", 1, 6), ("c", 1, 0)]
    assert best_cut(hill, count=3, total=6, direction=1) == (pytest.approx(6), 1)
    assert best_cut(hill, count=3, total=6, direction=-1) == (pytest.approx(6), 2)
