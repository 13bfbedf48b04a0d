from math import isqrt

import pytest

import mlbook as ml
from mlbook.algorithms.ch16_neighbors import nearest
from mlbook.fast.neighbors import nearest_among
from mlbook.support.inputs import points
from tests.helpers import random_table


@pytest.mark.parametrize("levels", [None, 1, 3])
@pytest.mark.parametrize("far", [0, 3, 1000, 1e9])
def test_it_finds_the_same_rows_even_with_ties_or_a_grid_too_coarse_to_tell(far, levels):
    x = random_table(0, 100, 4, levels)
    rows = [*points(x, x.names), (far, 0, 0, 0)]
    find = nearest_among(rows, 5)
    for point in [*points(random_table(1, 20, 4), x.names), (-9, 0, 0, 9), (-1e12, 0, 0, 0)]:
        assert find(point) == nearest(point, rows, 5)


def test_it_allows_for_rounding_in_every_column():
    step = 1 / (isqrt(2**32 // 100) // 2 - 1)
    # The first of these rounds onto the point. The second rounds away from it, yet is nearer.
    rows = [(0,) * 100, (0.51 * step,) * 100, (1,) * 100]
    assert nearest_among(rows, 1)((0.49 * step,) * 100)[0].row == 1


@pytest.mark.parametrize("place", [-1, 2])
def test_no_square_overflows_at_the_edge_of_the_grid(place):
    rows = [(0, 0, 0), (0.5, 0.5, 0.5), (1, 1, 1)]
    assert nearest_among(rows, 2)((place,) * 3) == nearest((place,) * 3, rows, 2)


def test_a_model_finds_the_same_either_way(monkeypatch):
    x, found = random_table(0, 40, 3), []
    for switch in "01":
        monkeypatch.setenv("MLBOOK_FAST", switch)
        found.append(ml.KNeighborsRegressor().fit(x, range(40)).neighbors(x))
    assert found[0] == found[1]
