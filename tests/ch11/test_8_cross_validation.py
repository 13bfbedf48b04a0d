"""Fit and score on each fold, with any model and any metric (11.6, 11.8, 11.9)."""

import pytest

from mlbook import MeanRegressor, Table, accuracy, cross_validate, mean_absolute_error
from mlbook.evaluation.cross_validation import Trial, mean_score, try_fold
from mlbook.evaluation.split import Fold


def test_a_trial_holds_the_labels_of_the_test_rows():
    x = Table.from_columns({"a": [0, 0, 0]})
    trial = try_fold(MeanRegressor(), x, [1, 3, 8], Fold(train=[0, 1], test=[2]))
    assert trial.actual == [8]


def test_the_model_learns_from_the_training_rows_alone():
    x = Table.from_columns({"a": [0, 0, 0]})
    trial = try_fold(MeanRegressor(), x, [1, 3, 8], Fold(train=[0, 1], test=[2]))
    assert trial.predicted == [2]  # the mean of 1 and 3


def test_the_mean_of_one_fold_is_its_score():
    assert mean_score([Trial(actual=[0, 1], predicted=[1, 1])], accuracy) == 0.5


def test_a_small_fold_counts_as_much_as_a_large_one():
    trials = [Trial(actual=[5], predicted=[9]), Trial(actual=[1, 2, 3], predicted=[1, 2, 3])]
    assert mean_score(trials, mean_absolute_error) == pytest.approx((4 + 0) / 2)


def test_cross_validation_gives_a_score_for_each_fold():
    x = Table.from_columns({"a": [0, 0, 0]})
    result = cross_validate(MeanRegressor(), x, [0, 3, 9], k=3)  # it tests 9, then 3, then 0
    assert result.scores(mean_absolute_error) == pytest.approx([7.5, 1.5, 6])
    assert result.mean(mean_absolute_error) == pytest.approx(5)
