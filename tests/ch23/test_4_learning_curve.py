"""Fit on the first rows of a fold, and score on both sides."""

from mlbook import MeanRegressor, Table
from mlbook.evaluation.learning_curve import try_size
from mlbook.evaluation.split import Fold


def test_there_is_a_trial_on_the_training_rows_and_one_on_the_test_rows():
    x = Table.from_columns({"a": [0, 0, 0]})
    on_train, on_test = try_size(MeanRegressor(), x, [1, 3, 8], Fold([0, 1], [2]), size=2)
    assert (on_train.actual, on_test.actual) == ([1, 3], [8])


def test_only_the_first_rows_are_learned_from_and_scored():
    x = Table.from_columns({"a": [0, 0, 0, 0]})
    on_train, on_test = try_size(MeanRegressor(), x, [50, 1, 3, 8], Fold([2, 1, 0], [3]), size=2)
    assert on_train.actual == [3, 1]
    assert on_test.predicted == [2]  # the mean of 3 and 1
