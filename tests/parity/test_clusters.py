import numpy as np
import pytest
from scipy.cluster import hierarchy
from sklearn import cluster, datasets, metrics, mixture

import mlbook as ml
from tests.parity.problems import as_array, as_table, assert_close, problem, seeds

MEASUREMENTS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
each_linkage = pytest.mark.parametrize("linkage", ["ward", "average", "complete", "single"])


@pytest.fixture(scope="module")
def penguins(bundled):
    x = bundled("penguins", "body_mass_g")[0].select(MEASUREMENTS[:3])
    return ml.StandardScaler().fit(x).transform(x)


def assert_same_partition(ours, theirs):
    assert len(set(zip(ours, theirs, strict=True))) == len(set(ours)) == len(set(theirs))


@seeds
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("make_blobs", {}),
        ("make_blobs", {"centers": [(0, 0, 1), (5, 5, 2)], "cluster_std": 0.3}),
        ("make_moons", {"noise": 0.1}),
        ("make_circles", {"noise": 0.1, "factor": 0.4}),
    ],
)
def test_made_points(seed, name, settings):
    x, t = getattr(ml, name)(101, seed=seed, **settings)
    points, labels = getattr(datasets, name)(101, random_state=seed, **settings)
    assert_close(as_array(x), points, 1e-12)
    assert t == list(labels)


@seeds
@each_linkage
def test_every_merge_and_the_partition(seed, linkage):
    x, _ = problem(seed, rows=120)
    ours = ml.AgglomerativeClustering(2 + seed, linkage).fit(as_table(x))
    assert_close(ours.merges, hierarchy.linkage(x, linkage)[:, :3], 1e-9)
    theirs = cluster.AgglomerativeClustering(2 + seed, linkage=linkage).fit(x)
    assert_same_partition(ours.labels, theirs.labels_)


@each_linkage
def test_the_hierarchy_of_the_penguins(penguins, linkage):
    ours = ml.AgglomerativeClustering(3, linkage).fit(penguins)
    theirs = cluster.AgglomerativeClustering(3, linkage=linkage).fit(as_array(penguins))
    assert_same_partition(ours.labels, theirs.labels_)


@seeds
@pytest.mark.parametrize(("eps", "min_samples"), [(0.5, 1), (1, 4), (1.5, 8)])
@pytest.mark.parametrize("digits", [0, 6])  # whole numbers put many rows at exactly eps
def test_dbscan(seed, eps, min_samples, digits):
    x = problem(seed, columns=2)[0].round(digits)
    ours = ml.DBSCAN(eps, min_samples).fit(as_table(x))
    theirs = cluster.DBSCAN(eps, min_samples=min_samples).fit(x)
    assert list(ours.labels) == ours.predict(as_table(x)) == list(theirs.labels_)
    assert list(ours.cores) == list(theirs.core_sample_indices_)


@seeds
def test_silhouette(seed):
    x, labels = problem(seed, classes=2 + seed)
    labels[0] = -1  # a cluster of one row
    assert_close(
        ml.silhouette_score(as_table(x), labels), metrics.silhouette_score(x, labels), 1e-9
    )


def assert_same_mixture_from_the_same_start(table, k, seed):
    table = ml.StandardScaler().fit(table).transform(table)  # so that the floors are equal
    x, (start, *_, ours) = as_array(table), ml.GaussianMixture(k, seed=seed).history(table)
    theirs = mixture.GaussianMixture(
        k,
        weights_init=start.weights,
        means_init=start.means,
        precisions_init=np.linalg.inv(start.covariances),
    ).fit(x)
    assert ours.rounds == theirs.n_iter_
    assert_close(ours.log_likelihood, theirs.score(x), 1e-9)
    assert_close(ours.bic, theirs.bic(x), 1e-6)
    assert_close(ours.weights, theirs.weights_, 1e-9)
    assert_close(ours.means, theirs.means_, 1e-8)
    assert_close(ours.covariances, theirs.covariances_, 1e-8)
    assert_close(ours.predict_proba(table), theirs.predict_proba(x), 1e-8)
    assert ours.predict(table) == list(theirs.predict(x))


@seeds
def test_the_mixture(seed):
    assert_same_mixture_from_the_same_start(as_table(problem(seed)[0]), 1 + seed % 4, seed)


def test_the_mixture_of_the_penguins(penguins):
    assert_same_mixture_from_the_same_start(penguins, 3, seed=0)
