import numpy as np
import pytest
from sklearn import metrics
from sklearn.model_selection import KFold

import mlbook as ml
from tests.parity.problems import assert_close, seeds


@seeds
@pytest.mark.parametrize("classes", [2, 4])
def test_metrics_for_classes(seed, classes):
    rng = np.random.RandomState(seed)
    actual, predicted = rng.randint(classes, size=(2, 60))
    rows = rng.randint(1, 5, (60, classes))  # few distinct values, so that scores tie
    rows = rows / rows.sum(axis=1, keepdims=True)
    scores = rows[:, 1] if classes == 2 else rows
    average = "binary" if classes == 2 else "macro"
    for ours, theirs in [
        (ml.accuracy(actual, predicted), metrics.accuracy_score(actual, predicted)),
        (ml.ConfusionMatrix(actual, predicted).counts, metrics.confusion_matrix(actual, predicted)),
        (
            ml.precision(actual, predicted),
            metrics.precision_score(actual, predicted, average=average),
        ),
        (ml.recall(actual, predicted), metrics.recall_score(actual, predicted, average=average)),
        (ml.f1_score(actual, predicted), metrics.f1_score(actual, predicted, average=average)),
        (ml.roc_auc(actual, rows), metrics.roc_auc_score(actual, scores, multi_class="ovr")),
        (ml.log_loss(actual, scores), metrics.log_loss(actual, scores)),
        (
            ml.roc_curve(actual, rows[:, 1], positive=1),
            metrics.roc_curve(actual, rows[:, 1], pos_label=1, drop_intermediate=False),
        ),
    ]:
        assert_close(ours, theirs, 1e-9)


@seeds
@pytest.mark.parametrize("name", ["mean_absolute_error", "root_mean_squared_error", "r2_score"])
def test_metrics_for_numbers(seed, name):
    actual, predicted = np.random.RandomState(seed).normal(5, 3, (2, 60))
    assert_close(
        getattr(ml, name)(actual, predicted), getattr(metrics, name)(actual, predicted), 1e-9
    )


@seeds
def test_folds(seed):
    theirs = KFold(4, shuffle=True, random_state=seed).split(range(23))
    assert [sorted(fold.test) for fold in ml.k_fold(23, 4, seed)] == [list(t) for _, t in theirs]
