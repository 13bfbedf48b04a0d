import numpy as np
import pytest
from sklearn import cluster, decomposition, linear_model, preprocessing

import mlbook as ml
from tests.parity.problems import as_array, as_table, assert_close, problem, seeds


@seeds
@pytest.mark.parametrize("name", ["plain", "ridge", "lasso"])
def test_coefficients(seed, name):
    x, y = problem(seed, rows=60, columns=8)
    x[:, 1] += 3 * x[:, 0]
    alpha = 0.1 * 3**seed
    ours, theirs = {
        "plain": (ml.LinearRegression(), linear_model.LinearRegression()),
        "ridge": (ml.Ridge(alpha), linear_model.Ridge(alpha)),
        "lasso": (ml.Lasso(alpha), linear_model.Lasso(alpha / 60, tol=1e-13, max_iter=10**6)),
    }[name]
    ours, theirs = ours.fit(as_table(x), y), theirs.fit(x, y)
    assert_close(
        [ours.intercept, *ours.coefficients.values()], [theirs.intercept_, *theirs.coef_], 1e-6
    )


@seeds
def test_polynomial_features_and_quantiles(seed):
    x, y = problem(seed, columns=3)
    theirs = preprocessing.PolynomialFeatures(2 + seed % 2, include_bias=False).fit(x)
    ours = ml.PolynomialFeatures(degree=2 + seed % 2).fit(as_table(x)).transform(as_table(x))
    assert ours.names == list(theirs.get_feature_names_out(["c0", "c1", "c2"]))
    assert_close(as_array(ours), theirs.transform(x), 1e-9)
    assert_close(ml.quantile(y.tolist(), seed / 7), np.quantile(y, seed / 7), 1e-12)


@seeds
def test_components(seed):
    x = problem(seed, columns=6)[0] @ np.random.RandomState(seed).normal(size=(6, 6))
    ours, theirs = ml.PCA(n_components=4).fit(as_table(x)), decomposition.PCA(4).fit(x)
    scores = ours.transform(as_table(x))
    assert_close(ours.components, theirs.components_, 1e-6)
    assert_close(ours.explained_variance, theirs.explained_variance_, 1e-6)
    assert_close(ours.explained_variance_ratio, theirs.explained_variance_ratio_, 1e-6)
    assert_close(as_array(scores), theirs.transform(x), 1e-6)
    assert_close(
        as_array(ours.inverse_transform(scores)),
        theirs.inverse_transform(theirs.transform(x)),
        1e-6,
    )


@seeds
def test_k_means_from_the_same_start(seed):
    x, k = problem(seed)[0], 2 + seed
    start = x[np.random.RandomState(seed).permutation(len(x))[:k]]
    ours = ml.KMeans(k, n_init=1, seed=seed).fit(as_table(x))
    theirs = cluster.KMeans(k, init=start, n_init=1, tol=0).fit(x)
    assert_close(ours.centers, theirs.cluster_centers_, 1e-6)
    assert_close(ours.sse, theirs.inertia_, 1e-6)
    assert_close(ours.predict(as_table(x)), theirs.labels_, 0)


@seeds
@pytest.mark.parametrize("name", ["LinearRegression", "Ridge"])
def test_coefficients_of_more_columns_than_rows(seed, name):
    x, y = problem(seed, rows=5 + 3 * seed, columns=60)
    ours, theirs = getattr(ml, name)().fit(as_table(x), y), getattr(linear_model, name)().fit(x, y)
    assert_close(
        [ours.intercept, *ours.coefficients.values()], [theirs.intercept_, *theirs.coef_], 1e-8
    )


@seeds
@pytest.mark.parametrize("rows", [6, 25, 100])
def test_components_of_many_columns(seed, rows):
    x = problem(seed, rows=rows, columns=40)[0]
    ours, theirs = ml.PCA().fit(as_table(x)), decomposition.PCA(svd_solver="full").fit(x)
    assert_close(ours.explained_variance, theirs.explained_variance_, 1e-8)
    assert_close(ours.components[:-1], theirs.components_[:-1], 1e-6)  # the last may be any


@seeds
def test_the_lasso_on_full_sets_of_dummies(seed):
    x, y = problem(seed, rows=100, columns=8)
    x = np.hstack([np.eye(5)[np.floor(column).astype(int) % 5] for column in x.T] + [x])
    alpha = 0.01 * 2**seed
    theirs = linear_model.Lasso(alpha / 100, tol=1e-12, max_iter=10**6).fit(x, y)
    assert_close(ml.Lasso(alpha).fit(as_table(x), y).predict(as_table(x)), theirs.predict(x), 1e-6)
