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


@pytest.mark.parametrize("effect", [0, 2])
def test_r2_beside_forty_categories_is_at_least_near_that_of_histogram_boosting(effect):
    rng = np.random.RandomState(0)
    a, codes = rng.randn(2400), rng.randint(40, size=2400)
    y, x = a + effect * (codes % 2) + rng.randn(2400), np.c_[a, codes]
    table = ml.Table.from_columns({"a": a, "s": [f"v{code}" for code in codes]})
    ours = ml.GradientBoostingRegressor(**SHARED).fit(table.take(range(400)), y[:400])
    theirs = ensemble.HistGradientBoostingRegressor(categorical_features=[1], **SHARED)
    score = metrics.r2_score(y[400:], ours.predict(table.take(range(400, 2400))))
    assert score > theirs.fit(x[:400], y[:400]).score(x[400:], y[400:]) - 0.01
