"""Trace the ROC curve by lowering the threshold (11.7)."""

from math import inf

from mlbook.algorithms.ch11_roc import roc_points, shares_reaching
from tests.helpers import as_lists


def test_a_score_reaches_a_threshold_that_equals_it():
    assert list(shares_reaching([5], thresholds=[9, 5])) == [0, 1]


def test_a_score_reaches_every_lower_threshold_too():
    scores, thresholds = [5, 2, 9, 5], [inf, 9, 7, 5, 2]
    assert list(shares_reaching(scores, thresholds)) == [0, 0.25, 0.25, 0.75, 1]
    assert (scores, thresholds) == ([5, 2, 9, 5], [inf, 9, 7, 5, 2])


def test_a_perfect_ranking_finds_every_positive_before_any_false_alarm():
    false_alarms, found, thresholds = as_lists(roc_points(positives=[0.9], negatives=[0.2]))
    assert (false_alarms, found, thresholds) == ([0, 0, 1], [0, 1, 1], [inf, 0.9, 0.2])


def test_each_rate_is_a_share_of_its_own_class():
    positives, negatives = [0.3, 0.8, 0.1, 0.8], [0.4]
    false_alarms, found, _ = as_lists(roc_points(positives, negatives))
    assert (false_alarms, found) == ([0, 0, 1, 1, 1], [0, 0.5, 0.5, 0.75, 1])
    assert (positives, negatives) == ([0.3, 0.8, 0.1, 0.8], [0.4])


def test_tied_scores_make_one_point():
    curve = as_lists(roc_points(positives=[0.9, 0.5], negatives=[0.5, 0.5]))
    assert curve == [[0, 0, 1], [0, 0.5, 1], [inf, 0.9, 0.5]]
