"""Chapter 22's methods on awkward tables."""

from itertools import combinations, product
from math import dist, isfinite

import pytest

import mlbook as ml
from mlbook.algorithms.ch22_mixture import fit_component
from mlbook.support.inputs import points
from tests.helpers import random_table, table

GROUPS = table(a=[0, 1, 2, 50, 51, 52], b=[0, 2, 1, 0, 2, 1])
TWO_CLUSTERS = [
    ml.KMeans(2),
    ml.AgglomerativeClustering(2),
    ml.DBSCAN(eps=3, min_samples=2),
    ml.GaussianMixture(2),
]
LINKAGES = ["ward", "average", "complete", "single"]


def each(models):
    return pytest.mark.parametrize("model", models, ids=lambda model: type(model).__name__)


def assert_halves(clusters):
    half = len(clusters) // 2
    assert sorted([clusters[:half], clusters[half:]]) == [[0] * half, [1] * half]


@each(TWO_CLUSTERS)
def test_a_constant_column_changes_nothing(model):
    x = GROUPS.with_columns({"same": [0.1] * 6})
    assert_halves(model.fit(x).predict(x))


@each(TWO_CLUSTERS)
def test_repeated_points_stay_together(model):
    x = table(a=[0.1] * 5 + [9.7] * 5)
    assert_halves(model.fit(x).predict(x))


@each(TWO_CLUSTERS)
def test_it_ends_a_pipeline_with_no_labels(model):
    x = GROUPS.with_columns({"b": [None, 2, 1, 0, 2, 1]})
    assert_halves(ml.Pipeline([ml.MeanImputer()], model).fit(x).predict(x))


@each(TWO_CLUSTERS)
def test_numbers_too_large_to_square_are_refused(model):
    with pytest.raises(ml.DataError, match="'a' has numbers past 1e\\+100"):
        model.fit(table(a=[-1e308, 0, 1e308]))


@each([ml.AgglomerativeClustering(1), ml.DBSCAN(min_samples=1), ml.GaussianMixture(1)])
def test_a_single_row_is_a_cluster(model):
    assert model.fit(table(a=[3], b=[4])).predict(table(a=[3], b=[4])) == [0]


@each([ml.AgglomerativeClustering(3), ml.GaussianMixture(3)])
def test_more_clusters_than_different_rows_is_an_error(model):
    with pytest.raises(ml.DataError, match="=3 needs that many different rows, not 2"):
        model.fit(table(a=[0, 0, 5, 5]))


@pytest.mark.parametrize(
    ("model", "most"), [(ml.AgglomerativeClustering(), 5_000), (ml.DBSCAN(), 20_000)]
)
def test_too_many_rows_are_refused(model, most):
    with pytest.raises(ml.DataError, match=f"at most {most:,}, not {most + 1:,}; use a sample"):
        model.fit(table(a=range(most + 1)))


def distance_by_definition(linkage, first, second):
    if linkage == "ward":
        means = [list(map(ml.mean, zip(*rows, strict=True))) for rows in (first, second)]
        return dist(*means) * (2 / (1 / len(first) + 1 / len(second))) ** 0.5
    summary = {"single": min, "complete": max, "average": ml.mean}[linkage]
    return summary([dist(a, b) for a, b in product(first, second)])


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("levels", [None, 3])  # three levels make many ties and repeats
@pytest.mark.parametrize("seed", range(3))
def test_every_merge_is_of_a_nearest_pair(linkage, levels, seed):
    x = random_table(seed, 12, 2, levels)
    clusters = {i: [row] for i, row in enumerate(points(x, x.names))}
    merges = ml.AgglomerativeClustering(linkage=linkage).fit(x).merges
    for new, merge in enumerate(merges, start=len(x)):
        pairs = combinations(clusters.values(), 2)
        nearest = min(distance_by_definition(linkage, *pair) for pair in pairs)
        first, second = clusters.pop(merge.first), clusters.pop(merge.second)
        assert merge.distance == pytest.approx(nearest)
        assert distance_by_definition(linkage, first, second) == pytest.approx(nearest)
        clusters[new] = first + second
    assert len(clusters) == 1


def test_another_cut_equals_another_fit():
    fitted = ml.AgglomerativeClustering(2).fit(GROUPS)
    assert fitted.cut_at(4) == ml.AgglomerativeClustering(4).fit(GROUPS) != fitted
    with pytest.raises(ml.DataError, match="different rows"):
        fitted.cut_at(7)


def test_a_new_row_joins_the_nearest_training_row_and_not_the_nearest_mean():
    fitted = ml.AgglomerativeClustering(2, "single").fit(table(a=[0, 2, 4, 6, 8, 13]))
    assert fitted.predict(table(a=[10, 11])) == [0, 1]


def test_dbscan_may_find_only_noise():
    fitted = ml.DBSCAN().fit(GROUPS)
    assert (fitted.n_clusters, fitted.predict(GROUPS)) == (0, [-1] * 6)
    assert "found 0 clusters" in fitted.describe()


def test_a_border_row_between_two_clusters_joins_the_first():
    x = table(a=[9, 10, 11, 12, 6, 0, 1, 2, 3])
    fitted = ml.DBSCAN(eps=3, min_samples=4).fit(x)
    assert fitted.predict(x) == list(fitted.labels) == [0, 0, 0, 0, 0, 1, 1, 1, 1]


def test_the_likelihood_rises_from_the_start_to_the_fit():
    x, model = random_table(0, 40, 2), ml.GaussianMixture(3)
    history = model.history(x)
    likelihoods = [fitted.log_likelihood for fitted in history]
    assert likelihoods == sorted(set(likelihoods))
    assert history[-1] == model.fit(x)
    assert [fitted.converged for fitted in history] == [False] * (len(history) - 1) + [True]


def test_the_likeliest_of_the_restarts_wins():
    x = random_table(0, 30, 2)
    single = [ml.GaussianMixture(3, seed=seed).fit(x).log_likelihood for seed in range(4)]
    assert ml.GaussianMixture(3, n_init=4).fit(x).log_likelihood == max(single) > min(single)


def test_stopping_at_max_iter_gives_a_warning():
    with pytest.warns(ml.ConvergenceWarning, match="max_iter=1"):
        assert not ml.GaussianMixture(2, max_iter=1).fit(GROUPS).converged


def test_a_row_far_from_every_component_still_has_probabilities():
    fitted = ml.GaussianMixture(2).fit(table(a=[0, 0, 5, 9]))
    assert sorted(fitted.predict_proba(table(a=[1e100]))[0]) == [0, 1]
    assert isfinite(fitted.bic)


def test_a_component_that_has_lost_every_row_keeps_a_weight_with_a_log():
    assert 0 < fit_component([(1,), (2,)], shares=[0, 0], floors=[1]).weight < 1e-300


def test_a_column_given_twice_needs_a_floor_and_the_default_is_enough():
    x = table(a=[-1e9, 1e9], b=[-1e9, 1e9])
    with pytest.raises(ml.DataError, match=r"reg_covar=1e-30 is too small .*; raise it"):
        ml.GaussianMixture(reg_covar=1e-30).fit(x)
    assert ml.GaussianMixture().fit(x).predict(x) == [0, 0]


@pytest.mark.parametrize("unit", [1e-9, 0.001, 1, 1e9])
def test_the_mixture_finds_the_true_means_in_any_unit(unit):
    x = table(a=[unit * (center + offset) for center in (1, 2) for offset in (-0.1, 0, 0.1)])
    fitted = ml.GaussianMixture(2).fit(x)
    assert sorted(mean / unit for (mean,) in fitted.means) == pytest.approx([1, 2])
    variances = [matrix[0][0] / unit**2 for matrix in fitted.covariances]
    assert variances == pytest.approx([0.02 / 3] * 2, rel=1e-3)


def test_an_outlier_does_not_blur_the_other_components():
    fitted = ml.GaussianMixture(3).fit(table(a=[0, 1, 2, 10, 11, 12, 1e7]))
    assert sorted(mean for (mean,) in fitted.means) == pytest.approx([1, 11, 1e7])


def test_each_column_of_a_mixture_has_a_floor_of_its_own():
    x = table(income=[4e6, 6e6] * 2, rate=[0.0001, 0.0001, 0.0003, 0.0003])
    ((income, _), (_, rate)) = ml.GaussianMixture(reg_covar=0.5).fit(x).covariances[0]
    assert (income / 1e12, rate / 1e-8) == pytest.approx((1.5, 1.5))


def test_a_new_row_joins_a_cluster_if_it_is_near_a_core_row():
    fitted = ml.DBSCAN(eps=1, min_samples=3).fit(table(a=[0, 1, 2]))
    assert fitted.predict(table(a=[1.5, 2.5])) == [0, -1]


def test_too_many_columns_are_refused():
    with pytest.raises(ml.DataError, match="at most 200 columns"):
        ml.GaussianMixture().fit(random_table(0, 2, 201))
