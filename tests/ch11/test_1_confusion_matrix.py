"""Count each kind of right and wrong answer in a confusion matrix (11.4)."""

from mlbook.algorithms.ch11_confusion import confusion_counts
from tests.helpers import as_lists


def test_right_predictions_lie_on_the_diagonal():
    assert as_lists(confusion_counts([0, 1], [0, 1], classes=[0, 1])) == [[1, 0], [0, 1]]


def test_rows_are_actual_and_columns_are_predicted():
    assert as_lists(confusion_counts([1, 1, 1], [0, 0, 1], classes=[0, 1])) == [[0, 0], [2, 1]]


def test_there_can_be_any_number_of_classes():
    counts = confusion_counts(["a", "b", "c"], ["a", "c", "c"], classes=["a", "b", "c"])
    assert as_lists(counts) == [[1, 0, 0], [0, 0, 1], [0, 0, 1]]


def test_the_classes_keep_the_order_that_they_are_given_in():
    classes = ["yes", "no"]
    counts = confusion_counts(["yes", "yes", "no"], ["yes", "no", "no"], classes)
    assert as_lists(counts) == [[1, 1], [0, 1]]
    assert classes == ["yes", "no"]
