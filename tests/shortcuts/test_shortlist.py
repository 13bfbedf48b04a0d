import pytest

from mlbook.models.neighbors import nearest
from mlbook.shortcuts.shortlist import Shortlist
from mlbook.support.inputs import points
from tests.helpers import random_table


@pytest.mark.parametrize("far", [1, 3, 1000, 1e9])
def test_the_shortlist_keeps_the_nearest_even_where_its_grid_is_too_coarse_to_tell(far):
    x = random_table(0, 200, 4)
    rows = [*points(x, x.names), (far, 0, 0, 0)]
    shortlist = Shortlist(rows)
    for point in [*points(random_table(1, 30, 4), x.names), (-9, 0, 0, 9), (99, 0, 0, 0)]:
        assert {row for _, row in nearest(point, rows, 5)} <= set(shortlist.rows_near(point, 5))
    assert (len(shortlist.rows_near((0, 0, 0, 0), 5)) < 10) == (far < 1000)


def test_the_shortlist_allows_for_rounding_in_every_column():
    step = 1 / Shortlist([(0,) * 100, (1,) * 100]).steps
    # The first of these rounds onto the point. The second rounds away from it, yet is nearer.
    rows = [(0,) * 100, (0.51 * step,) * 100, *[(1,) * 100] * 20]
    assert 1 in Shortlist(rows).rows_near((0.49 * step,) * 100, k=1)


def test_a_point_far_outside_the_grid_is_measured_against_every_row():
    x = random_table(0, 200, 2)
    assert len(Shortlist(points(x, x.names)).rows_near((-1e6, 0), k=5)) == 200
