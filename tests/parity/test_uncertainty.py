import numpy as np
import pytest
from scipy import stats
from sklearn import calibration, inspection, linear_model, model_selection, neighbors

import mlbook as ml
from tests.parity.problems import as_table, assert_close, problem, seeds


@seeds
@pytest.mark.parametrize("sizes", [[0.1, 0.33, 1.0], [10, 50]])
@pytest.mark.parametrize(
    ("ours", "theirs", "classes", "metric"),
    [
        (ml.Ridge(), linear_model.Ridge(), None, ml.r2_score),
        (ml.KNeighborsClassifier(), neighbors.KNeighborsClassifier(), 2, ml.accuracy),
    ],
)
def test_the_learning_curve(seed, sizes, ours, theirs, classes, metric):
    x, t = problem(seed, rows=103, classes=classes)
    curve = ml.learning_curve(ours, as_table(x), t, metric, sizes, seed=seed)
    folds = ml.k_fold(len(x), seed=seed)
    expected = model_selection.learning_curve(theirs, x, t, train_sizes=sizes, cv=folds)
    for part, expected_part in zip(curve, expected, strict=True):
        assert_close(part, expected_part, 1e-8)


@seeds
@pytest.mark.parametrize("n_bins", [1, 5, 10])
@pytest.mark.parametrize("digits", [1, 6])  # tenths lie on the bins' edges
def test_the_calibration_curve(seed, n_bins, digits):
    rng = np.random.RandomState(seed)
    probabilities = rng.beta(1, 3, 80).round(digits)
    actual = (rng.rand(80) < probabilities).astype(int)
    ours = ml.calibration_curve(actual, probabilities, n_bins)
    theirs = calibration.calibration_curve(actual, probabilities, n_bins=n_bins)
    assert_close([ours.observed, ours.predicted], theirs, 1e-12)


@seeds
def test_the_bootstrap_agrees_but_for_the_luck_of_the_draws(seed):
    values = np.random.RandomState(seed).exponential(size=50)
    ours = ml.bootstrap_interval(ml.mean, values, n_resamples=5000, seed=seed)
    theirs = stats.bootstrap([values], np.mean, method="percentile", random_state=seed)
    assert_close([ours.low, ours.high], theirs.confidence_interval, theirs.standard_error / 5)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("metric", "scoring"),
    [(ml.r2_score, "r2"), (ml.mean_absolute_error, "neg_mean_absolute_error")],
)
def test_permutation_importance_agrees_but_for_the_luck_of_the_draws(seed, metric, scoring):
    x, t = problem(seed)
    ours = ml.permutation_importance(ml.Ridge().fit(as_table(x), t), as_table(x), t, metric, 60)
    theirs = inspection.permutation_importance(
        linear_model.Ridge().fit(x, t), x, t, scoring=scoring, n_repeats=60, random_state=0
    )
    standard_errors = theirs.importances_std * (2 / 60) ** 0.5
    assert all(abs(list(ours.values()) - theirs.importances_mean) < 4 * standard_errors)
