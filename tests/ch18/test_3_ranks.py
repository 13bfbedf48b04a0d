"""Rank a column's levels by their mean label."""

from mlbook.algorithms.ch18_taming import rank_levels


def test_an_only_level_has_rank_one():
    assert rank_levels({"a": 0.2}) == {"a": 1}


def test_the_highest_mean_comes_first():
    assert rank_levels({"a": 0.2, "b": 0.9, "c": 0.5}) == {"b": 1, "c": 2, "a": 3}


def test_tied_levels_share_their_average_rank():
    means = {"a": 0.2, "b": 0.9, "c": 0.2, "d": 0}
    assert rank_levels(means) == {"b": 1, "a": 2.5, "c": 2.5, "d": 4}


def test_the_means_that_were_given_are_left_alone():
    means = {"a": 0.2, "b": 0.9}
    assert rank_levels(means) == {"a": 2, "b": 1}
    assert means == {"a": 0.2, "b": 0.9}
