"""Work out precision, recall and F1, each 0 where it would divide by zero (11.5)."""

import pytest

from mlbook.algorithms.ch11_confusion import Outcomes, f1_of, precision_of, recall_of


def test_precision_is_one_with_no_false_positive():
    assert precision_of(Outcomes(tp=3, fp=0, fn=2, tn=4)) == 1


def test_precision_is_the_share_of_predicted_positives_that_are_positive():
    assert precision_of(Outcomes(tp=3, fp=1, fn=2, tn=4)) == pytest.approx(3 / 4)


def test_precision_is_zero_when_nothing_is_predicted_positive():
    assert precision_of(Outcomes(tp=0, fp=0, fn=2, tn=4)) == 0


def test_recall_is_one_with_no_false_negative():
    assert recall_of(Outcomes(tp=3, fp=1, fn=0, tn=4)) == 1


def test_recall_is_the_share_of_positives_that_are_found():
    assert recall_of(Outcomes(tp=3, fp=1, fn=2, tn=4)) == pytest.approx(3 / 5)


def test_recall_is_zero_when_nothing_is_positive():
    assert recall_of(Outcomes(tp=0, fp=1, fn=0, tn=4)) == 0


def test_f1_equals_precision_and_recall_when_they_are_equal():
    assert f1_of(Outcomes(tp=1, fp=1, fn=1, tn=0)) == pytest.approx(1 / 2)


def test_f1_is_nearer_to_the_lower_of_the_two():
    assert f1_of(Outcomes(tp=1, fp=0, fn=3, tn=0)) == pytest.approx(0.4)  # precision 1, recall 0.25


def test_f1_is_zero_when_both_are_zero():
    assert f1_of(Outcomes(tp=0, fp=1, fn=1, tn=0)) == 0


def test_f1_is_zero_when_nothing_is_positive_or_predicted_so():
    assert f1_of(Outcomes(tp=0, fp=0, fn=0, tn=4)) == 0
