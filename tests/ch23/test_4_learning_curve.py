"""Fit on the first rows of each fold, and score on both sides."""

from mlbook.algorithms.ch23_learning_curve import scores_at
from tests.helpers import as_lists


def fit_the_mean(rows, labels):
    return lambda new_rows: [sum(labels) / len(labels) for _ in new_rows]


def total_shortfall(actual, predicted):
    return sum(max(a - p, 0) for a, p in zip(actual, predicted, strict=True))


def test_there_is_a_score_on_the_training_rows_and_one_on_the_test_rows():
    scores = scores_at(2, fit_the_mean, "abc", [1, 3, 8], [([0, 1], [2])], total_shortfall)
    assert as_lists(scores) == [[1], [6]]


def test_only_the_first_rows_are_learned_from_and_scored():
    folds = [([2, 1, 0], [3])]
    scores = scores_at(2, fit_the_mean, "abcd", [50, 1, 3, 8], folds, total_shortfall)
    assert as_lists(scores) == [[1], [6]]  # the guess is the mean of 3 and 1
    assert folds == [([2, 1, 0], [3])]


def test_each_fold_has_its_own_scores():
    scores = scores_at(1, fit_the_mean, "ab", [1, 5], [([0], [1]), ([1], [0])], total_shortfall)
    assert as_lists(scores) == [[0, 0], [4, 0]]


def test_the_model_learns_from_the_rows_and_the_metric_gets_whatever_it_predicts():
    def fit(rows, labels):
        return lambda new_rows: {"learned": list(rows), "asked": list(new_rows)}

    _, (score,) = scores_at(1, fit, "ab", [1, 5], [([0], [1])], lambda _, predicted: predicted)
    assert score == {"learned": ["a"], "asked": ["b"]}
