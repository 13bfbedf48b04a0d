"""Accuracy and the scores for numbers, on lists that are awkward or wrong."""

import pytest

import mlbook as ml

FOR_CLASSES = [ml.accuracy, ml.count_correct, ml.precision, ml.recall, ml.f1_score]
FOR_NUMBERS = [ml.mean_absolute_error, ml.root_mean_squared_error, ml.r2_score]


def test_the_public_functions_run_the_formulas():
    actual, predicted = [1, 2, 3, 6], [1, 2, 3, 2]
    assert (ml.count_correct(actual, predicted), ml.accuracy(actual, predicted)) == (3, 0.75)
    assert [score(actual, predicted) for score in FOR_NUMBERS] == pytest.approx([1, 2, -1 / 7])


@pytest.mark.parametrize("metric", FOR_CLASSES + FOR_NUMBERS)
@pytest.mark.parametrize(
    ("actual", "predicted", "message"),
    [
        ([], [], "at least one row"),
        ([1, 0], [1], "2 labels but 1 predictions"),
        ([1, None], [1, 0], "no blank"),
        ([1, 0], ["1", "0"], "both be numbers"),
    ],
)
def test_lists_that_cannot_be_compared_are_an_error(metric, actual, predicted, message):
    with pytest.raises(ml.DataError, match=message):
        metric(actual, predicted)


@pytest.mark.parametrize("metric", [*FOR_CLASSES, ml.ConfusionMatrix])
@pytest.mark.parametrize("actual", [[0, 1, 1], [0.0, 1.0, 1.0], [False, True, True]])
def test_probabilities_are_refused_as_labels(metric, actual):
    with pytest.raises(ml.DataError, match=r"prediction 0\.2 is not a class"):
        metric(actual, [0.0, 0.2, 0.8])


def test_probabilities_in_the_place_of_the_actual_labels_are_refused():
    with pytest.raises(ml.DataError, match="actual labels first"):
        ml.accuracy([0.2, 0.9], [0, 1])


def test_classes_may_be_fractions():
    assert ml.accuracy([0.5, 1.0], [0.5, 0.25]) == 0.5
    assert ml.accuracy([1.0, 1.0], [1.0, 0.5], classes=[0.5, 1.0]) == 0.5


def test_whole_floats_equal_whole_numbers():
    assert ml.accuracy([0, 1], [0.0, 0.0]) == ml.accuracy([0.0, 1.0], [0, 0]) == 0.5


@pytest.mark.parametrize("actual", [[0.3, 0.3], [0.3, 0.1 + 0.2]])
def test_r2_of_constant_labels_is_one_if_exact_and_otherwise_zero(actual):
    assert (ml.r2_score(actual, [0.3, 0.3]), ml.r2_score(actual, [0.3, 0.31])) == (1, 0)


@pytest.mark.parametrize("metric", [ml.root_mean_squared_error, ml.r2_score])
@pytest.mark.parametrize(
    ("actual", "predicted"), [([1, 2], [1, 1e200]), ([1e-200, 3e-200], [0, 0])]
)
def test_numbers_that_cannot_be_squared_are_refused(metric, actual, predicted):
    with pytest.raises(ml.DataError, match="another unit"):
        metric(actual, predicted)
