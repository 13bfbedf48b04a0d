"""Fit again on the training and validation rows (A.7)."""

from chapters.chA_project.lesson import Parts, refit
from mlbook import DecisionTreeClassifier, MeanImputer, Pipeline, Table


def test_the_validation_rows_now_train_too():
    x, t = Table.from_columns({"a": [1, 2, 3]}), [0, 1, 1]
    fitted = refit(Pipeline([], DecisionTreeClassifier()), x, t, Parts([0], [1], [2]))
    assert fitted.predict(x) == [0, 1, 1]


def test_no_step_learns_from_a_test_row():
    x, t = Table.from_columns({"a": [1000, 10, 20]}), [1, 0, 1]
    fitted = refit(Pipeline([MeanImputer()], DecisionTreeClassifier()), x, t, Parts([2], [1], [0]))
    assert fitted.steps[0].values == {"a": 15}


def test_the_training_rows_come_first_and_so_win_a_tied_leaf():
    x, t = Table.from_columns({"a": [7, 7, 7]}), [0, 1, 0]
    fitted = refit(Pipeline([], DecisionTreeClassifier()), x, t, Parts([1], [0], [2]))
    assert fitted.predict(x) == [1, 1, 1]
