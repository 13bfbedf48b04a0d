"""Measure how tight the clusters are with the SSE (14.5)."""

import pytest

from mlbook.algorithms.ch14_kmeans import squared_error


def test_a_row_on_its_centre_adds_nothing():
    assert squared_error([(1, 2)], centers=[(1, 2)]) == 0


def test_a_row_adds_its_squared_distance():
    assert squared_error([(3, 4)], centers=[(0, 0)]) == pytest.approx(25)


def test_each_row_is_measured_from_its_nearest_centre():
    rows, centers = [(13, 5), (0, 0)], [(0, 2), (10, 1)]
    assert squared_error(rows, centers) == pytest.approx(25 + 4)
    assert (rows, centers) == ([(13, 5), (0, 0)], [(0, 2), (10, 1)])
