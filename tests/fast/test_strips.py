"""A strip holds every row that the plain searches find."""

from random import Random

import pytest

from mlbook.algorithms.ch16_neighbors import nearest
from mlbook.algorithms.ch22_dbscan import neighbors
from mlbook.fast.strips import Strips


@pytest.mark.parametrize("seed", range(40))
def test_the_same_rows_are_found_among_ties_and_rounded_tenths(seed):
    rng = Random(seed)
    width, unit, origin = rng.randint(1, 3), rng.choice([1, 0.1, 1e-200]), rng.choice([0, 1e9])

    def point(reach):
        return tuple((origin + rng.randint(-reach, reach)) * unit for _ in range(width))

    rows = [point(9) for _ in range(rng.randint(1, 80))]
    strips = Strips(rows)
    for asked in [*rows[:10], *(point(30) for _ in range(10))]:
        k, eps = rng.randint(1, len(rows)), rng.randint(1, 6) * unit
        assert strips.nearest(asked, k) == nearest(asked, rows, k)
        assert sorted(strips.neighbors(asked, eps)) == neighbors(asked, rows, eps)
