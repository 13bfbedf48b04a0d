import pytest

from mlbook import DataError, KMeans, Pipeline, Random, StandardScaler
from mlbook.models.kmeans import assign, move_centers, plus_plus_start, random_start, squared_error
from tests.helpers import random_table, table

PAIRS = table(a=[0, 2, 10, 12])


def test_a_row_joins_the_nearest_centre_and_a_tie_the_lower():
    assert assign([(0,), (5,), (9,)], centers=[(1,), (9,)]) == [0, 0, 1]


def test_a_centre_moves_to_the_mean_of_its_rows_or_stays_if_it_has_none():
    assert move_centers([(0, 0), (2, 4)], [1, 1], centers=[(9, 9), (0, 0)]) == [(9, 9), (1, 2)]


def test_the_sse_adds_up_squared_distances():
    assert squared_error([(0, 0), (3, 5)], [0, 1], centers=[(0, 2), (0, 1)]) == 4 + 25


def test_the_books_start_is_the_front_of_the_shuffle():
    assert random_start([(n,) for n in range(10)], 3, Random(0)) == [(2,), (8,), (4,)]


def test_plus_plus_draws_by_squared_distance():
    starts = [plus_plus_start([(0,), (1,), (3,)], 2, Random(seed)) for seed in range(900)]
    seconds = [second for first, second in starts if first == (0,)]
    assert seconds.count((3,)) / len(seconds) == pytest.approx(0.9, abs=0.05)
    assert all(first != second for first, second in starts)


@pytest.mark.parametrize("init", ["random", "k-means++"])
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


def test_the_elbow_table_has_an_sse_for_each_k():
    assert KMeans().elbow(PAIRS, [1, 2, 4]) == {1: 104, 2: 4, 4: 0}


@pytest.mark.parametrize("init", ["random", "k-means++"])
def test_more_clusters_than_distinct_points_ends_with_no_error_left(init):
    assert KMeans(n_clusters=3, init=init).fit(table(a=[0, 0, 5, 5])).sse == 0


def test_more_clusters_than_rows_is_an_error():
    with pytest.raises(DataError, match="n_clusters=8"):
        KMeans().fit(PAIRS)


def test_it_ends_a_pipeline_with_no_labels():
    first, second, third, _ = Pipeline([StandardScaler()], KMeans(2)).fit(PAIRS).predict(PAIRS)
    assert first == second != third
