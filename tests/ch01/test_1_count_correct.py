"""Count the right predictions (1.10)."""

from mlbook.algorithms.ch01_rules import count_correct


def test_one_right_prediction_counts_one():
    assert count_correct([1], [1]) == 1


def test_two_right_predictions_count_two():
    assert count_correct(["cat", "dog"], ["cat", "dog"]) == 2


def test_wrong_predictions_do_not_count():
    assert count_correct([1, 0, 0, 0], [1, 1, 0, 0]) == 3


def test_labels_need_only_be_equal_and_not_the_very_same_object():
    assert count_correct([1.0, "CAT".lower()], [1, "cat"]) == 2


def test_both_lists_are_left_alone():
    actual, predicted = [2, 1], [1, 0]
    assert count_correct(actual, predicted) == 0
    assert (actual, predicted) == ([2, 1], [1, 0])
