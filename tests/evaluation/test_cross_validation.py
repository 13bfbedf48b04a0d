from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from threading import Barrier
from types import SimpleNamespace

import pytest

import mlbook as ml
from mlbook.evaluation.split import Fold
from mlbook.probabilities import PredictsLikeliest
from tests.helpers import random_table, table

X, T = random_table(0, 30, 2), [0, 1, 1] * 10
TREE = ml.DecisionTreeClassifier(max_depth=2)


def test_folds_are_consecutive_blocks_of_the_shuffle():
    assert ml.k_fold(10, k=3)[1] == ([2, 8, 4, 9, 3, 0, 5], [1, 6, 7])


@pytest.mark.parametrize("folds", [ml.k_fold(7, 3), ml.stratified_k_fold(list("aaaabbc"), 3)])
def test_each_row_is_tested_once_and_never_trains_its_own_test(folds):
    assert [len(fold.test) for fold in folds] == [3, 2, 2]
    assert sorted(row for fold in folds for row in fold.test) == list(range(7))
    assert all(sorted(fold.train + fold.test) == list(range(7)) for fold in folds)


def test_stratified_folds_have_the_same_mix():
    trials = ml.cross_validate(TREE, X, T, k=5, stratify=True).trials
    assert [sorted(trial.actual) for trial in trials] == [[0, 0, 1, 1, 1, 1]] * 5


def test_there_must_be_a_row_for_each_fold():
    assert [len(fold.test) for fold in ml.k_fold(4, k=4)] == [1] * 4
    with pytest.raises(ml.DataError, match="5 folds need"):
        ml.k_fold(4, k=5)


def test_the_mean_is_a_plain_average_over_folds():
    # The folds test rows [2, 1] and [0]. Their baselines are 0 and 4.5.
    result = ml.cross_validate(ml.MeanRegressor(), table(a=[0] * 3), [0, 3, 6], k=2)
    assert result.scores(ml.root_mean_squared_error) == pytest.approx([22.5**0.5, 4.5])
    assert result.mean(ml.root_mean_squared_error) == pytest.approx((22.5**0.5 + 4.5) / 2)


def test_every_step_is_fitted_on_the_training_rows_alone():
    seen = []

    class Spy:
        def fit(self, x, t=None):
            seen.append(x.column("row"))
            return ml.MeanImputer().fit(x)

    ml.cross_validate(ml.Pipeline([Spy()], TREE), table(row=range(30)), T, k=3)
    assert seen == [fold.train for fold in ml.k_fold(30, k=3)]


def test_auc_is_given_probabilities():
    trial = ml.try_on(TREE.fit(X, T), X, T)
    chances = [p for _, p in TREE.fit(X, T).predict_proba(X)]
    assert trial.score(ml.roc_auc) == ml.roc_auc(T, chances) != ml.roc_auc(T, trial.predicted)


def test_auc_of_a_model_without_probabilities_is_an_error():
    with pytest.raises(ml.DataError, match="needs probabilities"):
        ml.cross_validate(ml.Perceptron(max_iter=1), X, T).mean(ml.roc_auc)


def test_a_fitted_model_is_refused():
    with pytest.raises(ml.SettingError, match="unfitted"):
        ml.cross_validate(TREE.fit(X, T), X, T)


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_an_executor_gives_the_same_result(pool):
    pipeline = ml.Pipeline([ml.StandardScaler()], TREE)
    with pool(2) as executor:
        assert ml.cross_validate(pipeline, X, T, executor=executor) == ml.cross_validate(
            pipeline, X, T
        )


@pytest.mark.parametrize("folds", [3, [], ml.holdout(30)])
def test_folds_must_be_a_list_of_folds(folds):
    with pytest.raises(ml.SettingError, match="list of folds"):
        ml.cross_validate(TREE, X, T, folds=folds)


def test_a_trial_asks_the_model_once():
    asked = []

    class Counting(PredictsLikeliest):
        classes = (0, 1)

        def predict_proba(self, x):
            asked.append(len(x))
            return [(0.2, 0.8)] * len(x)

    assert ml.try_on(Counting(), X, T).predicted == [1] * 30
    assert asked == [30]


RARE_X, RARE_T = table(a=range(11)), list("aaaaabccccc")
WEIGHTED = [
    ml.DecisionTreeClassifier,
    ml.LogisticRegression,
    lambda **weights: ml.RandomForestClassifier(n_estimators=3, **weights),
    lambda **weights: ml.GradientBoostingClassifier(n_estimators=3, **weights),
    lambda **weights: ml.Pipeline([ml.StandardScaler()], ml.DecisionTreeClassifier(**weights)),
]


@pytest.mark.parametrize("build", WEIGHTED)
def test_a_weighted_class_may_be_absent_from_a_fold(build):
    without_b = [Fold(train=[0, 1, 2, 3, 7, 8, 9, 10], test=[4, 5, 6])]
    with_its_weight, without_it = (
        ml.cross_validate(build(class_weight=weights), RARE_X, RARE_T, folds=without_b)
        for weights in [{"a": 2, "b": 9}, {"a": 2}]
    )
    assert with_its_weight == without_it


@pytest.mark.parametrize("build", WEIGHTED)
def test_a_misspelt_class_is_still_an_error(build):
    with pytest.raises(ml.SettingError, match="class_weight names 'B', but"):
        ml.cross_validate(build(class_weight={"a": 1, "B": 9, "c": 1}), RARE_X, RARE_T)


@pytest.mark.parametrize(("no", "yes"), [(0, 1), (-1, 1), (1, 2), ("no", "yes")])
def test_every_fold_has_the_same_positive_class(no, yes):
    x, t = table(a=[0, 0, 0, 9, 9]), [no, no, no, yes, yes]
    folds = [Fold([0], [1, 2]), Fold([0, 3], [1, 2]), Fold([0, 3], [4])]
    assert ml.cross_validate(TREE, x, t, folds=folds).scores(ml.f1_score) == [0, 0, 1]


def test_a_model_of_ones_own_needs_no_list_of_classes():
    class AlwaysA:
        def fit(self, x, t):
            return SimpleNamespace(predict=lambda x: ["a"] * len(x))

    result = ml.cross_validate(AlwaysA(), RARE_X, RARE_T, folds=[Fold([1], [0, 10])])
    assert result.mean(ml.recall) == (1 + 0) / 2  # of three classes, so a and c are averaged


def test_a_fold_may_lack_the_classes_that_are_fractions():
    result = ml.cross_validate(TREE, table(a=[0, 0]), [0.5, 1.0], k=2)
    assert result.scores(ml.accuracy) == [0, 0]


def test_there_is_a_score_for_each_fold():
    result = ml.cross_validate(ml.MeanRegressor(), table(a=[0] * 3), [0, 3, 9], k=3)
    assert result.scores(ml.mean_absolute_error) == [7.5, 1.5, 6]  # it tests 9, then 3, then 0


class RemembersTheMean:
    """A model as a learner may write it, whose `fit` changes it and returns it."""

    def fit(self, x, t):
        self.mean = ml.mean(t)
        return self

    def predict(self, x):
        return [self.mean] * len(x)


def test_a_fit_that_returns_itself_is_not_shared_between_threads():
    both_fitted = Barrier(2, timeout=10)

    class Waits(RemembersTheMean):
        def fit(self, x, t):
            super().fit(x, t)
            both_fitted.wait()
            return self

    with ThreadPoolExecutor(2) as executor:
        result = ml.cross_validate(Waits(), table(a=[0, 0]), [1, 5], k=2, executor=executor)
    assert result.scores(ml.mean_absolute_error) == [4, 4]


@pytest.mark.parametrize("run", [ml.cross_validate, partial(ml.learning_curve, metric=ml.accuracy)])
def test_a_fit_that_returns_nothing_is_named(run):
    class Forgets(RemembersTheMean):
        def fit(self, x, t):
            super().fit(x, t)

    with pytest.raises(ml.SettingError, match=r"Forgets\.fit must return an object"):
        run(Forgets(), X, T)
