"""Score a row of measurements for each class, and so classify it."""

import pytest

from mlbook.algorithms.ch19_naive_bayes import gaussian_scores


def test_a_score_is_the_prior_plus_the_log_density():
    assert gaussian_scores((0,), [-1], [[(0, 1)]]) == pytest.approx([-1 - 0.9189385])


def test_each_class_has_its_own_curve_for_each_column():
    bells = [[(0, 1), (5, 1)], [(2, 1), (1, 1)]]
    at_both_centres = -2 * 0.9189385
    scores = gaussian_scores((0, 5), [-1, -3], bells)
    assert scores == pytest.approx([at_both_centres - 1, at_both_centres - 3 - 2 - 8])


def test_the_priors_do_not_change():
    priors = [-1]
    gaussian_scores((0,), priors, [[(0, 1)]])
    assert priors == [-1]
