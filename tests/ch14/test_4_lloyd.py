"""Repeat the two steps until no row changes cluster (14.5)."""

from mlbook.models.kmeans import lloyd


def test_the_path_is_the_start_and_then_the_centres_after_each_pass():
    assert lloyd([(0,), (2,)], centers=[(5,)]) == [[(5,)], [(1,)]]


def test_it_goes_on_while_rows_change_cluster():
    path = lloyd([(0,), (2,), (10,)], centers=[(0,), (2,)])
    assert path == [[(0,), (2,)], [(0,), (6,)], [(1,), (10,)]]


def test_it_stops_after_max_iter_passes():
    path = lloyd([(0,), (2,), (10,)], centers=[(0,), (2,)], max_iter=1)
    assert path == [[(0,), (2,)], [(0,), (6,)]]


def test_a_centre_that_has_no_rows_is_put_to_use():
    assert lloyd([(0,), (2,), (10,)], centers=[(0,), (99,)])[-1] == [(1,), (10,)]
