import numpy as np
import pytest
from sklearn import datasets, ensemble, linear_model, neighbors, preprocessing, tree

import mlbook as ml
from tests.parity.problems import as_array, as_table, assert_close, for_trees, problem, seeds


@seeds
@pytest.mark.parametrize("name", ["MinMaxScaler", "StandardScaler"])
def test_scalers(seed, name):
    train, test = np.split(problem(seed)[0], 2)
    ours, theirs = (
        getattr(ml, name)().fit(as_table(train)),
        getattr(preprocessing, name)().fit(train),
    )
    assert_close(as_array(ours.transform(as_table(test))), theirs.transform(test), 1e-9)
    assert_close(
        as_array(ours.inverse_transform(as_table(test))), theirs.inverse_transform(test), 1e-9
    )


@seeds
@pytest.mark.parametrize("weights", ["uniform", "distance"])
def test_neighbours(seed, weights):
    x, y = problem(seed, classes=3)
    settings = {"n_neighbors": 1 + seed, "weights": weights}
    ours = ml.KNeighborsClassifier(**settings).fit(as_table(x[:150]), y[:150])
    theirs = neighbors.KNeighborsClassifier(**settings).fit(x[:150], y[:150])
    assert_close(ours.predict_proba(as_table(x)), theirs.predict_proba(x), 1e-9)
    assert_close(ours.predict(as_table(x)), theirs.predict(x), 0)
    ours = ml.KNeighborsRegressor(**settings).fit(as_table(x[:150]), y[:150])
    theirs = neighbors.KNeighborsRegressor(**settings).fit(x[:150], y[:150])
    assert_close(ours.predict(as_table(x)), theirs.predict(x), 1e-9)


@seeds
def test_regression_trees(seed):
    x, y = problem(seed, rows=500)
    x = for_trees(x)
    ours = ml.DecisionTreeRegressor(min_samples_leaf=20).fit(as_table(x), y)
    theirs = tree.DecisionTreeRegressor(min_samples_leaf=20).fit(x, y)
    assert_close(ours.predict(as_table(x)), theirs.predict(x), 1e-9)
    assert_close(list(ours.importances.values()), theirs.feature_importances_, 1e-9)


@seeds
@pytest.mark.parametrize("classes", [2, 3])
def test_the_unshuffled_perceptron(seed, classes):
    x, y = problem(seed, classes=classes)
    ours = ml.Perceptron(shuffle=False, max_iter=20).fit(as_table(x), y)
    theirs = linear_model.Perceptron(shuffle=False, max_iter=20, tol=None).fit(x, y)
    assert_close([list(f.coefficients.values()) for f in ours.formulas], theirs.coef_, 1e-9)
    assert_close([f.intercept for f in ours.formulas], theirs.intercept_, 1e-9)
    assert_close(ours.predict(as_table(x)), theirs.predict(x), 0)


def assert_logistic_agrees(x, y, **settings):
    ours = ml.LogisticRegression(**settings).fit(as_table(x), y)
    theirs = linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-10, **settings)
    assert_close(ours.predict_proba(as_table(x)), theirs.fit(x, y).predict_proba(x), 1e-3)


@seeds
@pytest.mark.parametrize("classes", [2, 4])
def test_logistic_regression(seed, classes):
    class_weight = [None, "balanced", {0: 3.0}][seed % 3]
    assert_logistic_agrees(
        *problem(seed, classes=classes), C=0.01 * 3**seed, class_weight=class_weight
    )


@pytest.mark.parametrize("load", [datasets.load_wine, datasets.load_breast_cancer])
def test_logistic_regression_on_raw_real_data(load):
    assert_logistic_agrees(*load(return_X_y=True))


@seeds
def test_logistic_regression_on_skewed_columns(seed):
    x, y = problem(seed, classes=2 + seed % 2)
    assert_logistic_agrees(np.exp(3 * (x - x.mean(0)) / x.std(0)), y)


@pytest.mark.parametrize("solver", ["lbfgs", "descent"])
@pytest.mark.parametrize("classes", [2, 3])
def test_logistic_regression_with_no_penalty(solver, classes):
    x, y = problem(0, classes=classes)
    ours = ml.LogisticRegression(C=np.inf, solver=solver).fit(as_table(x), y)
    theirs = linear_model.LogisticRegression(C=1e12, tol=1e-10, max_iter=10_000).fit(x, y)
    assert_close(ours.predict_proba(as_table(x)), theirs.predict_proba(x), 1e-5)


@pytest.mark.parametrize("load", [datasets.load_wine, datasets.load_breast_cancer])
def test_forests(load):
    x, y = load(return_X_y=True)
    gaps = []
    for seed in range(5):
        train, test = ml.holdout(len(y), test_size=0.4, seed=seed)
        ours = ml.RandomForestClassifier(seed=seed).fit(as_table(x[train]), y[train])
        theirs = ensemble.RandomForestClassifier(random_state=seed, oob_score=True).fit(
            x[train], y[train]
        )
        accuracy = ml.accuracy(y[test], ours.predict(as_table(x[test])))
        gaps.append([accuracy - theirs.score(x[test], y[test]), ours.oob_score - theirs.oob_score_])
    assert_close(np.mean(gaps, axis=0), 0, 0.02)


def test_regression_forests():
    x, y = datasets.load_diabetes(return_X_y=True)
    ours = ml.RandomForestRegressor().fit(as_table(x), y)
    theirs = ensemble.RandomForestRegressor(random_state=0, oob_score=True).fit(x, y)
    assert_close(ours.oob_score, theirs.oob_score_, 0.02)
    assert_close(list(ours.importances.values()), theirs.feature_importances_, 0.05)
