import numpy as np
import pytest
from sklearn import datasets, ensemble, metrics

import mlbook as ml
from tests.parity.problems import as_table, assert_close

SHARED = {"learning_rate": 0.1, "max_leaf_nodes": 8, "min_samples_leaf": 20}


def both_fits(ours, theirs, x, y):
    """For each of five folds: both fitted models, and the test rows."""
    for train, test in ml.k_fold(len(y), k=5):
        yield (
            ours(n_estimators=100, **SHARED).fit(as_table(x[train]), y[train]),
            theirs(max_iter=100, **SHARED).fit(x[train], y[train]),
            x[test],
            y[test],
        )


@pytest.mark.parametrize("load", [datasets.load_breast_cancer, datasets.load_wine])
def test_auc_is_that_of_histogram_boosting(load):
    models = ml.GradientBoostingClassifier, ensemble.HistGradientBoostingClassifier
    gaps = [
        ml.roc_auc(y, ours.predict_proba(as_table(x))) - ml.roc_auc(y, theirs.predict_proba(x))
        for ours, theirs, x, y in both_fits(*models, *load(return_X_y=True))
    ]
    assert_close(np.mean(gaps), 0, 0.005)


def test_r2_is_that_of_histogram_boosting_even_with_blanks():
    x, y = datasets.load_diabetes(return_X_y=True)
    x[np.random.RandomState(0).rand(*x.shape) < 0.05] = np.nan
    models = ml.GradientBoostingRegressor, ensemble.HistGradientBoostingRegressor
    gaps = [
        metrics.r2_score(y, ours.predict(as_table(x))) - theirs.score(x, y)
        for ours, theirs, x, y in both_fits(*models, x, y)
    ]
    assert_close(np.mean(gaps), 0, 0.02)
