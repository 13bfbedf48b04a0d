"""Fit each bell curve to its shares of the rows: the M step."""

import pytest

from mlbook.algorithms.ch22_mixture import fit_component


def test_with_whole_shares_it_has_the_plain_mean_and_variance():
    weight, (mean,), ((variance,),) = fit_component([(0,), (4,)], shares=[1, 1], floors=[0])
    assert (weight, mean, variance) == pytest.approx((1, 2, 4))


def test_the_mean_and_the_variance_may_be_fractions():
    _, (mean,), ((variance,),) = fit_component([(0,), (1,)], shares=[1, 1], floors=[0])
    assert (mean, variance) == pytest.approx((0.5, 0.25))


def test_a_row_counts_as_much_as_its_share():
    rows, shares = [(4,), (0,)], [0.25, 0.75]
    weight, (mean,), ((variance,),) = fit_component(rows, shares, floors=[0])
    assert (weight, mean, variance) == pytest.approx((0.5, 1, 0.25 * 9 + 0.75 * 1))
    assert (rows, shares) == ([(4,), (0,)], [0.25, 0.75])


def test_columns_that_move_against_each_other_have_a_negative_covariance():
    first, second = fit_component([(0, 4), (2, 0)], shares=[1, 1], floors=[0, 0]).covariance
    assert [*first, *second] == pytest.approx([1, -2, -2, 4])


def test_each_columns_floor_is_added_to_its_own_variance_alone():
    first, second = fit_component([(3, 5)], shares=[1], floors=[0.5, 7]).covariance
    assert [*first, *second] == pytest.approx([0.5, 0, 0, 7])


def test_a_component_that_has_lost_every_row_keeps_a_weight_that_has_a_logarithm():
    weight, _, ((variance,),) = fit_component([(3,), (5,)], shares=[0, 0], floors=[0.5])
    assert 0 < weight < 1e-9
    assert variance == pytest.approx(0.5)
