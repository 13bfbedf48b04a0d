import pytest

from mlbook import DataError, accuracy
from mlbook.evaluation.metrics import count_correct


def test_one_right_prediction_counts_one():
    assert count_correct([1], [1]) == 1


def test_wrong_predictions_do_not_count():
    assert count_correct([1, 0, 0], [1, 1, 0]) == 2


def test_all_right_is_an_accuracy_of_one():
    assert accuracy([1, 0], [1, 0]) == 1


def test_accuracy_is_the_share_that_is_right():
    assert accuracy(["a", "b", "b", "c"], ["a", "b", "c", "c"]) == 0.75


@pytest.mark.parametrize(
    ("actual", "predicted", "message"),
    [
        ([], [], "at least one row"),
        ([1, 0], [1], "2 labels but 1 predictions"),
        ([1, None], [1, 0], "no blank"),
        ([1, 0], ["1", "0"], "both be numbers or both be text"),
    ],
)
def test_lists_that_cannot_be_compared_are_an_error(actual, predicted, message):
    with pytest.raises(DataError, match=message):
        accuracy(actual, predicted)
