"""Measure how tight the clusters are with the SSE (14.5)."""

import pytest

from mlbook.models.kmeans import squared_error


def test_a_row_on_its_centre_adds_nothing():
    assert squared_error([(1, 2)], clusters=[0], centers=[(1, 2)]) == 0


def test_a_row_adds_its_squared_distance():
    assert squared_error([(3, 4)], clusters=[0], centers=[(0, 0)]) == pytest.approx(25)


def test_each_row_is_measured_from_its_own_centre():
    assert squared_error([(0, 0), (3, 5)], [0, 1], centers=[(0, 2), (0, 1)]) == pytest.approx(
        4 + 25
    )
