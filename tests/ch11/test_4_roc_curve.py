"""Trace the ROC curve by lowering the threshold (11.7)."""

from math import inf

from mlbook.evaluation.roc import roc_points


def test_a_perfect_ranking_finds_every_positive_before_any_false_alarm():
    curve = roc_points(positives=[0.9], negatives=[0.2])
    assert curve.thresholds == [inf, 0.9, 0.2]
    assert curve.false_positive_rates == [0, 0, 1]
    assert curve.true_positive_rates == [0, 1, 1]


def test_each_rate_is_a_share_of_its_own_class():
    curve = roc_points(positives=[0.3, 0.8], negatives=[0.4])
    assert curve.false_positive_rates == [0, 0, 1, 1]
    assert curve.true_positive_rates == [0, 0.5, 0.5, 1]


def test_tied_scores_make_one_point():
    curve = roc_points(positives=[0.9, 0.5], negatives=[0.5, 0.5])
    assert curve.thresholds == [inf, 0.9, 0.5]
    assert curve.false_positive_rates == [0, 0, 1]
    assert curve.true_positive_rates == [0, 0.5, 1]
