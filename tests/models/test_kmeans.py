import pytest

from mlbook import DataError, KMeans, Pipeline, Random, StandardScaler
from mlbook.algorithms.ch14_plus_plus import plus_plus_start
from tests.helpers import random_table, table

PAIRS = table(a=[0, 2, 10, 12])
either_start = pytest.mark.parametrize("init", ["random", "k-means++"])


def test_plus_plus_draws_by_squared_distance():
    rng = Random(0)
    starts = [plus_plus_start([(0,), (1,), (3,)], 2, rng) for _ in range(1500)]
    seconds = [second for first, second in starts if first == (0,)]
    assert seconds.count((3,)) / len(seconds) == pytest.approx(0.9, abs=0.05)
    assert all(first != second for first, second in starts)


@either_start
def test_two_clear_groups_are_found(init):
    fitted = KMeans(n_clusters=2, init=init).fit(PAIRS)
    assert (sorted(fitted.centers), fitted.sizes, fitted.sse) == ([(1,), (11,)], (2, 2), 4)
    assert fitted.predict(table(a=[-5, 99])) == fitted.predict(table(a=[0, 12]))


def test_the_lowest_sse_of_the_restarts_wins():
    x = random_table(0, 40, 2)
    single = [KMeans(n_clusters=5, n_init=1, seed=seed).fit(x).sse for seed in range(10)]
    assert KMeans(n_clusters=5).fit(x).sse == min(single) < max(single)


def test_it_stops_at_max_iter():
    assert KMeans(n_clusters=5, max_iter=1).fit(random_table(0, 40, 2)).passes == 1


def test_the_history_runs_downhill_from_the_start_to_the_fit():
    x, model = random_table(0, 40, 2), KMeans(n_clusters=4, n_init=2)
    history = model.history(x)
    errors = [fitted.sse for fitted in history]
    assert history[-1] == model.fit(x)
    assert [fitted.passes for fitted in history] == list(range(len(history)))
    assert errors == sorted(set(errors), reverse=True)


@either_start
def test_repeated_rows_waste_no_cluster(init):
    assert KMeans(4, init=init).fit(table(a=[0] * 95 + [10, 11, 50, 51, 100])).sse == 1


@pytest.mark.parametrize("seed", range(10))
def test_no_cluster_ends_empty_while_there_are_distinct_rows(seed):
    fitted = KMeans(7, n_init=1, seed=seed).fit(random_table(seed, 60, 2, levels=3))
    assert 0 not in fitted.sizes


@either_start
def test_more_clusters_than_distinct_points_ends_soon_with_no_error_left(init):
    fitted = KMeans(n_clusters=3, init=init).fit(table(a=[0.1] * 3 + [0.7] * 3))
    assert (fitted.sse, sorted(fitted.sizes)) == (0, [0, 3, 3])
    assert fitted.passes <= 3


def test_more_clusters_than_rows_is_an_error():
    with pytest.raises(DataError, match="n_clusters=8"):
        KMeans().fit(PAIRS)


def test_it_ends_a_pipeline_with_no_labels():
    first, second, third, _ = Pipeline([StandardScaler()], KMeans(2)).fit(PAIRS).predict(PAIRS)
    assert first == second != third
