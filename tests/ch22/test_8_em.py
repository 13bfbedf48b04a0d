"""Alternate the two steps until the likelihood stops rising."""

import pytest

from mlbook.models.mixture import Component, expectation_maximization


def test_one_round_adds_one_mixture_to_the_path():
    start = [Component(1, (9,), ((1,),))]
    path, converged = expectation_maximization([(0,), (4,)], start, 1, tol=0.001, reg_covar=0)
    assert path == [start, [Component(1, (2,), ((4,),))]]
    assert not converged


def test_it_stops_after_a_round_that_finds_the_likelihood_unchanged():
    best = [Component(1, (2,), ((4,),))]
    path, converged = expectation_maximization([(0,), (4,)], best, 100, tol=0.001, reg_covar=0)
    assert path == [best, best, best]
    assert converged


def test_two_components_work_their_way_to_two_groups():
    rows = [(0,), (2,), (10,), (12,)]
    start = [Component(0.5, (4,), ((9,),)), Component(0.5, (6,), ((9,),))]
    path, _ = expectation_maximization(rows, start, 100, tol=0.001, reg_covar=0)
    assert [component.mean[0] for component in path[-1]] == pytest.approx([1, 11])


def test_a_large_fall_in_the_likelihood_is_not_convergence():
    best, wider = [Component(1, (2,), ((4,),))], [Component(1, (2,), ((14,),))]
    path, _ = expectation_maximization([(0,), (4,)], best, 100, tol=0.001, reg_covar=10)
    assert path == [best, wider, wider, wider]
