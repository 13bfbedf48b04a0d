"""Fit and test on each fold, with any model and any metric (11.6, 11.8, 11.9)."""

from mlbook.algorithms.ch01_rules import accuracy
from mlbook.algorithms.ch11_cross_validation import cross_validate
from tests.helpers import as_lists


def fit_the_mean(rows, labels):
    return lambda new_rows: [sum(labels) / len(labels) for _ in new_rows]


def fit_by_heart(rows, labels):
    known = dict(zip(rows, labels, strict=True))
    return lambda new_rows: [known.get(row, "?") for row in new_rows]


def test_a_fold_gives_the_labels_of_its_test_rows():
    ((actual, _),) = cross_validate(fit_the_mean, "abc", [1, 3, 8], folds=[([0, 1], [2])])
    assert list(actual) == [8]


def test_the_model_learns_from_the_training_rows_alone():
    ((_, predicted),) = cross_validate(fit_the_mean, "abc", [1, 3, 8], folds=[([0, 1], [2])])
    assert list(predicted) == [2]  # the mean of 1 and 3


def test_each_fold_has_a_fit_of_its_own():
    labels, folds = [3, 1, 8], [([1, 0], [2]), ([2], [1, 0])]
    trials = cross_validate(fit_the_mean, "abc", labels, folds)
    assert as_lists(trials) == [[[8], [2]], [[1, 3], [8, 8]]]
    assert (labels, folds) == ([3, 1, 8], [([1, 0], [2]), ([2], [1, 0])])


def test_the_test_rows_are_predicted_in_one_call_whose_result_is_kept_as_it_comes():
    def fit_to_join(rows, labels):
        return "+".join

    ((_, predicted),) = cross_validate(fit_to_join, "abc", [1, 3, 8], folds=[([0], [1, 2])])
    assert predicted == "b+c"


def test_any_metric_can_score_the_folds():
    trials = cross_validate(fit_by_heart, "abac", "xyxz", [([0, 1], [2, 3]), ([3], [1])])
    assert [accuracy(*trial) for trial in trials] == [0.5, 0]
