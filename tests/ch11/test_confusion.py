import pytest

from mlbook import ConfusionMatrix, DataError, f1_score, precision, recall
from mlbook.evaluation.confusion import Outcomes, f1_of, precision_of, recall_of

ACTUAL = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0]
PREDICTED = [1, 1, 1, 0, 0, 1, 0, 0, 0, 0]
OUTCOMES = Outcomes(tp=3, fp=1, fn=2, tn=4)


def test_rows_are_actual_and_columns_are_predicted():
    assert ConfusionMatrix(ACTUAL, PREDICTED).counts == [[4, 1], [2, 3]]


def test_the_four_outcomes():
    assert ConfusionMatrix(ACTUAL, PREDICTED).outcomes() == OUTCOMES


def test_precision_is_the_share_of_predicted_positives_that_are():
    assert precision_of(OUTCOMES) == precision(ACTUAL, PREDICTED) == 3 / 4


def test_recall_is_the_share_of_positives_found():
    assert recall_of(OUTCOMES) == recall(ACTUAL, PREDICTED) == 3 / 5


def test_f1_lies_between_them():
    assert f1_of(OUTCOMES) == f1_score(ACTUAL, PREDICTED) == pytest.approx(2 / 3)


def test_a_share_of_nothing_is_zero():
    assert [metric([0, 0], [0, 0]) for metric in (precision, recall, f1_score)] == [0, 0, 0]


def test_the_later_class_is_positive_unless_another_is_named():
    assert recall(["no", "yes"], ["yes", "yes"]) == 1
    assert recall(["no", "yes"], ["yes", "yes"], positive="no") == 0


def test_many_classes_are_averaged():
    assert precision(list("aabc"), list("abbb")) == pytest.approx((1 + 1 / 3 + 0) / 3)


def test_a_class_that_is_in_neither_list_is_not_averaged():
    assert recall(list("aab"), list("abb"), classes=list("abc")) == (0.5 + 1) / 2


def test_the_positive_class_must_exist():
    with pytest.raises(DataError, match="one of 0, 1, not 'yes'"):
        precision(ACTUAL, PREDICTED, positive="yes")
