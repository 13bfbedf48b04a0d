"""Count each kind of right and wrong answer in a confusion matrix (11.4)."""

from mlbook import ConfusionMatrix
from mlbook.evaluation.confusion import confusion_counts


def test_right_predictions_lie_on_the_diagonal():
    assert confusion_counts([0, 1], [0, 1], classes=[0, 1]) == [[1, 0], [0, 1]]


def test_rows_are_actual_and_columns_are_predicted():
    assert confusion_counts([1, 1, 1], [0, 0, 1], classes=[0, 1]) == [[0, 0], [2, 1]]


def test_there_can_be_any_number_of_classes():
    counts = confusion_counts(["a", "b", "c"], ["a", "c", "c"], classes=["a", "b", "c"])
    assert counts == [[1, 0, 0], [0, 0, 1], [0, 0, 1]]


def test_the_matrix_sorts_its_classes():
    matrix = ConfusionMatrix(["yes", "yes", "no"], ["yes", "no", "no"])
    assert matrix.classes == ("no", "yes")
    assert matrix.counts == [[1, 0], [1, 1]]
