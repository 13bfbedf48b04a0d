from random import Random

import pytest

from mlbook.algorithms.ch22_dbscan import neighbors
from mlbook.fast.strips import neighbors_among


@pytest.mark.parametrize("unit", [1, 0.1, 1e-9])
@pytest.mark.parametrize("width", [1, 3])
def test_the_strip_holds_every_neighbour_even_at_exactly_eps(unit, width):
    rng = Random(0)
    rows = [tuple(unit * rng.randrange(12) for _ in range(width)) for _ in range(150)]
    find = neighbors_among(rows, 3 * unit)
    assert list(map(find, rows)) == [neighbors(row, rows, 3 * unit) for row in rows]
