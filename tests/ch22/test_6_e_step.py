"""Share each row among the bell curves: the E step."""

from math import exp, log, pi, sqrt

import pytest

from mlbook.algorithms.ch22_mixture import Component, e_step, log_densities


def test_the_standard_bell_curve_is_one_over_root_two_pi_high():
    bell = Component(weight=1, mean=(0,), covariance=((1,),))
    assert log_densities([(0,)], bell) == pytest.approx([log(1 / sqrt(2 * pi))])


def test_a_tilted_bell_curve_is_higher_along_its_tilt():
    bell = Component(weight=1, mean=(0, 0), covariance=((2, 1), (1, 2)))
    along, across = log_densities([(1, 1), (1, -1)], bell)
    assert exp(along) == pytest.approx(exp(-1 / 3) / (2 * pi * sqrt(3)))
    assert exp(across) == pytest.approx(exp(-1) / (2 * pi * sqrt(3)))


def test_a_lone_component_is_responsible_for_every_row():
    responsibilities, _ = e_step([(0,), (9,)], [Component(1, (0,), ((1,),))])
    assert [list(shares) for shares in responsibilities] == [[pytest.approx(1)]] * 2


def test_a_row_midway_is_shared_by_the_weights():
    mixture = [Component(0.75, (0,), ((1,),)), Component(0.25, (2,), ((1,),))]
    responsibilities, _ = e_step([(1,)], mixture)
    assert responsibilities[0] == pytest.approx([0.75, 0.25])


def test_the_log_likelihood_is_a_mean_over_the_rows():
    twins = [Component(0.5, (0,), ((1,),)), Component(0.5, (0,), ((1,),))]
    _, log_likelihood = e_step([(0,), (2,)], twins)
    assert log_likelihood == pytest.approx(-log(2 * pi) / 2 - (0 + 2) / 2)


def test_a_row_far_from_every_curve_goes_to_the_nearest():
    mixture = [Component(0.5, (2,), ((1,),)), Component(0.5, (0,), ((1,),))]
    (shares,), _ = e_step([(-1000,)], mixture)
    assert shares == pytest.approx([0, 1])
    assert [component.mean for component in mixture] == [(2,), (0,)]
