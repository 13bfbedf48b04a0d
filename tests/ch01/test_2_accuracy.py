"""Score predictions by their accuracy (1.10)."""

from mlbook.algorithms.ch01_rules import accuracy


def test_all_right_is_an_accuracy_of_one():
    assert accuracy([1, 0], [1, 0]) == 1


def test_all_wrong_is_an_accuracy_of_zero():
    assert accuracy([1, 0], [0, 1]) == 0


def test_accuracy_is_the_share_that_is_right():
    assert accuracy(["a", "b", "b", "c"], ["a", "b", "c", "c"]) == 0.75


def test_both_lists_are_left_alone():
    actual, predicted = [2, 1], [2, 0]
    assert accuracy(actual, predicted) == 0.5
    assert (actual, predicted) == ([2, 1], [2, 0])
