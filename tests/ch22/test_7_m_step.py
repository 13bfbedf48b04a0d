"""Fit each bell curve to its shares of the rows: the M step."""

import pytest

from mlbook.models.mixture import fit_component


def test_with_whole_shares_it_has_the_plain_mean_and_variance():
    assert fit_component([(0,), (4,)], shares=[1, 1], reg_covar=0) == (1, (2,), ((4,),))


def test_a_row_counts_as_much_as_its_share():
    component = fit_component([(0,), (4,)], shares=[0.75, 0.25], reg_covar=0)
    assert component.weight == pytest.approx(0.5)
    assert component.mean == pytest.approx((1,))
    assert component.covariance[0] == pytest.approx((0.75 * 1 + 0.25 * 9,))


def test_columns_that_move_against_each_other_have_a_negative_covariance():
    component = fit_component([(0, 4), (2, 0)], shares=[1, 1], reg_covar=0)
    assert component.covariance == ((1, -2), (-2, 4))


def test_reg_covar_is_added_to_the_diagonal_alone():
    assert fit_component([(3, 5)], shares=[1], reg_covar=0.5).covariance == ((0.5, 0), (0, 0.5))
