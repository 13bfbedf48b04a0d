"""Alternate the two steps until the likelihood stops rising."""

import pytest

from mlbook.algorithms.ch22_mixture import Component, expectation_maximization

ROWS, BEST = [(0,), (4,)], Component(1, [2], [[4]])


def test_one_round_moves_a_lone_curve_onto_the_rows():
    start = [Component(1, [9], [[1]])]
    (((curve,), converged),) = expectation_maximization(ROWS, start, [0], max_iter=1, tol=0.001)
    assert (curve.mean[0], curve.covariance[0][0]) == pytest.approx((2, 4))
    assert not converged
    assert start == [Component(1, [9], [[1]])]


def test_it_stops_after_a_round_that_finds_the_likelihood_unchanged():
    rounds = expectation_maximization(ROWS, [BEST], [0], max_iter=100, tol=0.001)
    assert [converged for _, converged in rounds] == [False, True]


def test_two_components_work_their_way_to_two_groups():
    rows, start = [(0,), (2,), (10,), (12,)], [Component(0.5, [m], [[9]]) for m in (4, 6)]
    *_, (mixture, _) = expectation_maximization(rows, start, [0], max_iter=100, tol=0.001)
    assert [component.mean[0] for component in mixture] == pytest.approx([1, 11])


def test_a_large_fall_in_the_likelihood_is_not_convergence():
    rounds = expectation_maximization(ROWS, [BEST], floors=[10], max_iter=100, tol=0.001)
    assert [converged for _, converged in rounds] == [False, False, True]
