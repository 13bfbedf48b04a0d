import pytest

import mlbook as ml
from mlbook.evaluation.split import Fold
from tests.helpers import table

# The first two rows have a slope of 1, and ridge makes that 2 / (2 + alpha). The rest have 0.5.
X, T = table(a=[-1, 1, -2, 2]), [-1, 1, -1, 1]
VALIDATION = [Fold(train=[0, 1], test=[2, 3])]


def test_the_value_with_the_best_validation_score_is_chosen():
    choice = ml.choose_setting(ml.Ridge, [0, 2, 6], X, T, ml.r2_score, folds=VALIDATION)
    assert choice == (2, pytest.approx({0: 0, 2: 1, 6: 0.75}))


def test_for_an_error_the_lowest_is_best():
    assert (
        ml.choose_setting(ml.Ridge, [0, 2, 6], X, T, ml.mean_absolute_error, folds=VALIDATION).best
        == 2
    )


def test_any_setting_of_a_pipeline_can_be_cross_validated():
    def build(degree):
        return ml.Pipeline([ml.PolynomialFeatures(degree=degree)], ml.LinearRegression())

    x, t = table(a=range(-6, 6)), [a * a for a in range(-6, 6)]
    assert ml.choose_setting(build, [1, 2], x, t, ml.r2_score, k=3).best == 2


def test_there_must_be_something_to_try():
    with pytest.raises(ml.SettingError, match="at least one value"):
        ml.choose_setting(ml.Ridge, [], X, T, ml.r2_score)


def test_a_list_as_a_value_is_told_to_be_a_tuple():
    def build(edges):
        return ml.Pipeline([ml.Bin("a", edges), ml.Dummy()], ml.Ridge())

    with pytest.raises(ml.SettingError, match="as a tuple"):
        ml.choose_setting(build, [[0]], X, T, ml.r2_score, k=4)
    assert ml.choose_setting(build, [(0,)], X, T, ml.mean_absolute_error, k=4).best == (0,)


def test_an_error_of_the_readers_own_is_known_to_be_better_low():
    def worst_miss(actual, predicted):
        return max(abs(a - p) for a, p in zip(actual, predicted, strict=True))

    assert ml.choose_setting(ml.Ridge, [0, 2, 6], X, T, worst_miss, folds=VALIDATION).best == 2


@pytest.mark.parametrize("metric", [ml.roc_auc, ml.log_loss])
def test_probabilities_can_choose_too(metric):
    x, t = table(a=[0, 9] * 10), ["p", "q"] * 10
    build = lambda depth: ml.DecisionTreeClassifier(max_depth=depth)  # noqa: E731
    assert ml.choose_setting(build, [0, 1], x, t, metric, stratify=True).best == 1
