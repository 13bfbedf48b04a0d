"""Chapter 23's functions on awkward or wrong input."""

from math import nan

import pytest

import mlbook as ml
from tests.helpers import table

X, T = table(a=range(20), same=[1] * 20), ["no"] * 10 + ["yes"] * 10
TREE = ml.DecisionTreeClassifier()


def test_the_seed_fixes_the_interval():
    first, again, other = (
        ml.bootstrap_interval(ml.mean, range(9), seed=s, n_resamples=20) for s in [0, 0, 1]
    )
    assert first == again != other


def test_a_resample_of_one_class_keeps_the_positive_class():
    rows = ["no", "no", "yes"]
    assert ml.bootstrap_interval(ml.recall, rows, ["no"] * 3, n_resamples=50) == (0, 0, 0)
    assert ml.bootstrap_interval(ml.log_loss, rows, [0, 0, 1], n_resamples=50) == (0, 0, 0)


def test_auc_takes_rows_of_probabilities():
    rows = TREE.fit(X, T).predict_proba(X)
    assert ml.bootstrap_interval(ml.roc_auc, T, rows, n_resamples=20) == (1, 1, 1)


def test_auc_has_an_interval_though_some_resamples_have_no_positive():
    actual = [int(rank in (100, 150, 180, 190, 199)) for rank in range(200)]
    low, value, high = ml.bootstrap_interval(ml.roc_auc, actual, range(200))
    assert value == pytest.approx((100 + 149 + 178 + 187 + 195) / (5 * 195))
    assert 100 / 195 < low < value < high < 1


@pytest.mark.parametrize(
    "metric", [ml.recall, ml.precision, ml.f1_score, lambda a, p: ml.recall(a, p, positive=1)]
)
def test_a_resample_with_no_positive_does_not_count_against_a_perfect_score(metric):
    actual = [1] * 3 + [0] * 97
    assert ml.bootstrap_interval(metric, actual, actual, n_resamples=300) == (1, 1, 1)
    assert ml.recall([0], [0], positive=1) == 0  # as ever, outside the bootstrap


def test_a_resample_whose_positives_are_all_missed_does_count():
    actual, predicted = [1] * 3 + [0] * 27, [1] + [0] * 29
    assert ml.bootstrap_interval(ml.recall, actual, predicted, n_resamples=300) == (0, 1 / 3, 1)


def test_a_model_that_never_says_positive_has_a_precision_of_zero():
    assert ml.bootstrap_interval(ml.precision, T, ["no"] * 20, n_resamples=20) == (0, 0, 0)


@pytest.mark.parametrize("undefined", [lambda: nan, lambda: 1 / 0])
def test_a_statistic_of_ones_own_may_be_undefined_on_some_resamples_but_not_most(undefined):
    def needing(different):
        return lambda values: 1 if len(set(values)) >= different else undefined()

    assert ml.bootstrap_interval(needing(3), range(5), n_resamples=100) == (1, 1, 1)
    with pytest.raises(ml.DataError, match="of 100 resamples have a score; use more rows"):
        ml.bootstrap_interval(needing(5), range(5), n_resamples=100)


@pytest.mark.parametrize("columns", [(), ([],), ([1, 2], [1]), ([1, 2], 0.95), ("ab",), (X,)])
def test_the_bootstrap_needs_lists_of_one_length(columns):
    with pytest.raises(ml.DataError, match="lists of one length"):
        ml.bootstrap_interval(ml.accuracy, *columns)


@pytest.mark.parametrize(
    ("statistic", "settings", "message"),
    [
        (0.8, {}, "must be a function"),
        (lambda values: nan, {}, "finite number"),
        (ml.mean, {"confidence": 95}, "confidence"),
        (ml.mean, {"n_resamples": 1}, "n_resamples"),
    ],
)
def test_a_bad_setting_of_the_bootstrap_is_named(statistic, settings, message):
    with pytest.raises(ml.SettingError, match=message):
        ml.bootstrap_interval(statistic, [1, 2], **settings)


def test_sizes_are_counts_or_shares_of_the_smallest_training_side():
    curve = ml.learning_curve(TREE, X, T, ml.accuracy, [1.0, 0.5, 6, 1, 0.001], k=3)
    assert curve.sizes == [1, 6, 13]
    assert curve.train_scores == [[1, 1, 1]] * 3


def test_sizes_that_are_too_small_for_the_model_are_left_out():
    curve = ml.learning_curve(ml.KNeighborsClassifier(), table(a=range(60)), T * 3, ml.accuracy)
    assert curve.sizes == [12, 24, 36, 48]  # 4 rows have no 5 neighbours
    assert len(curve.train_scores) == len(curve.test_scores) == 4


def test_a_model_that_fails_at_the_largest_size_gives_its_own_error():
    with pytest.raises(ml.MlbookError, match="n_neighbors"):
        ml.learning_curve(ml.KNeighborsClassifier(17), X, T, ml.accuracy)


def test_the_full_size_is_cross_validation():
    pipeline = ml.Pipeline([ml.StandardScaler()], ml.KNeighborsClassifier())
    curve = ml.learning_curve(pipeline, X, T, ml.log_loss, [1.0], stratify=True)
    assert curve.test_scores == [
        ml.cross_validate(pipeline, X, T, stratify=True).scores(ml.log_loss)
    ]


def test_a_small_size_may_lack_the_positive_and_weighted_class():
    weighted = ml.DecisionTreeClassifier(class_weight={"yes": 3})
    curve = ml.learning_curve(
        weighted, X, T, ml.recall, [2], folds=[ml.holdout(20)._replace(train=[0, 1])]
    )
    assert (curve.train_scores, curve.test_scores) == ([[0]], [[0]])


@pytest.mark.parametrize("sizes", [5, [], [0], [17], [1.5], ["half"]])
def test_a_bad_size_is_named(sizes):
    with pytest.raises(ml.SettingError, match="train_sizes"):
        ml.learning_curve(TREE, X, T, ml.accuracy, sizes)


def test_calibration_follows_the_positive_class():
    rows = [(0.75, 0.25), (0.75, 0.25)]
    assert ml.calibration_curve(["no", "yes"], rows) == ([0.25], [0.5], [2])
    assert ml.calibration_curve(["no", "yes"], rows, positive="no") == ([0.75], [0.5], [2])
    assert ml.calibration_curve(["no", "no"], rows, classes=["no", "yes"]) == ([0.25], [0], [2])


@pytest.mark.parametrize(
    ("actual", "probabilities", "message"),
    [
        ([0, 0], [0.2, 0.4], "name that with positive="),
        ([0, 1, 2], [(0.2, 0.3, 0.5)] * 3, "more than two classes"),
        ([0, 1], [0.2, 1.5], "from 0 to 1"),
        ([], [], "at least one row"),
    ],
)
def test_what_cannot_be_calibrated_is_an_error(actual, probabilities, message):
    with pytest.raises(ml.DataError, match=message):
        ml.calibration_curve(actual, probabilities)


@pytest.mark.parametrize("metric", [ml.accuracy, ml.f1_score, ml.roc_auc, ml.log_loss])
def test_a_useful_column_is_positive_whichever_way_the_metric_points(metric):
    importances = ml.permutation_importance(TREE.fit(X, T), X, T, metric)
    assert importances["a"] > 0.2
    assert importances["same"] == 0


def test_a_text_column_with_blanks_is_shuffled_whole():
    x, t = table(s=["p", "q", None, "r"] * 5), [1.0, 5.0, 1.0, 9.0] * 5
    fitted = ml.Pipeline([ml.MostFrequent(), ml.Dummy()], ml.LinearRegression()).fit(x, t)
    importances = ml.permutation_importance(fitted, x, t, ml.mean_absolute_error, n_repeats=30)
    assert importances == pytest.approx({"s": 3.5}, abs=0.4)  # the mean gap between two labels


def test_test_rows_of_one_class_have_no_important_column():
    rows = X.take(range(10, 20))
    importances = ml.permutation_importance(TREE.fit(X, T), rows, T[10:], ml.recall)
    assert importances == {"a": 0, "same": 0}


def test_permutation_importance_needs_a_fitted_model():
    with pytest.raises(ml.SettingError, match="fitted model"):
        ml.permutation_importance(TREE, X, T, ml.accuracy)
