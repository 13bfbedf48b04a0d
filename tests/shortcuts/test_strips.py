import pytest

from mlbook.models.dbscan import within
from mlbook.shortcuts.strips import Strips
from mlbook.support.inputs import points
from tests.helpers import random_table


@pytest.mark.parametrize(("offset", "unit"), [(0, 1), (0, 0.1), (1e15, 0.3), (0, 1e-200)])
@pytest.mark.parametrize("columns", [1, 3])
def test_the_candidates_include_every_neighbour(offset, unit, columns):
    x = random_table(columns, 60, columns, levels=12)
    rows = [tuple(offset + unit * value for value in row) for row in points(x, x.names)]
    strips, eps = Strips(rows, 2 * unit), 2 * unit
    for row in rows:
        candidates = strips.candidates(row)
        assert sorted(within(row, eps, rows, candidates)) == within(row, eps, rows, range(60))
        assert len(candidates) < 60


def test_a_distance_that_rounds_down_to_eps_is_kept():
    assert within((1.0,), 1, [(-1e-17,)], Strips([(-1e-17,)], 1).candidates((1.0,))) == [0]
