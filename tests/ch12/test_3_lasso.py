"""Fit the lasso, one coefficient at a time (12.7)."""

import pytest

from mlbook.algorithms.ch12_lasso import lasso, sweep

COLUMNS, T = [[1, 1, 0], [0, 1, 1]], [4, 5, 4]


def test_with_no_penalty_one_column_gets_its_least_squares_slope():
    assert sweep([[-1, 1]], t=[-3, 3], alpha=0, w=[0]) == pytest.approx([3])


def test_the_penalty_comes_off_before_dividing():
    assert sweep([[-1, 1]], t=[-3, 3], alpha=1, w=[0]) == pytest.approx([2.5])


def test_the_old_value_of_a_coefficient_does_not_sway_its_new_one():
    assert sweep([[-1, 1]], t=[-3, 3], alpha=1, w=[99]) == pytest.approx([2.5])


def test_each_coefficient_sees_the_ones_just_set():
    assert sweep(COLUMNS, T, alpha=1, w=[0, 0]) == pytest.approx([4, 2])


def test_the_lists_that_were_given_are_left_alone():
    t, w = [-3, 3], [0]
    sweep([[-1, 1]], t, alpha=1, w=w)
    assert (t, w) == ([-3, 3], [0])


def test_a_column_of_zeros_gets_zero():
    assert list(sweep([[0, 0]], t=[-3, 3], alpha=1, w=[0])) == [0]


def test_sweep_after_sweep_settles_at_the_minimum():
    assert lasso(COLUMNS, T, alpha=3, start=[0, 0], max_sweeps=50) == (pytest.approx([2, 2]), True)
