"""The lasso's head start is where its sweeps would end."""

import pytest

from mlbook.algorithms.ch07_regression import centred
from mlbook.algorithms.ch12_lasso import lasso, sweep
from mlbook.fast.lasso import head_start
from tests.helpers import random_table


@pytest.mark.parametrize("alpha", [0, 0.001, 0.3, 3, 1000])
@pytest.mark.parametrize("rows", [8, 60])
def test_a_sweep_finds_nothing_left_to_improve(alpha, rows):
    codes, measures = random_table(0, rows, 4, levels=4), random_table(1, rows, 3)
    dummies = [[float(c == k) for c in codes.column(n)] for n in codes.names for k in range(5)]
    t, *others = (centred(measures.column(name)) for name in measures.names)
    columns = [*map(centred, dummies), *others, *others]
    w = head_start(columns, t, alpha, negligible=1e-10)
    assert sweep(columns, t, alpha, w) == pytest.approx(w, abs=1e-8)


@pytest.mark.parametrize(("rows", "width"), [(20, 10), (8, 40)])
def test_it_arrives_where_many_sweeps_do(rows, width):
    x = random_table(2, rows, width + 1)
    t, *columns = (centred(x.column(name)) for name in x.names)
    w, settled = lasso(columns, t, 2, [0.0] * width)
    assert settled
    assert 0 < w.count(0) < width
    assert head_start(columns, t, 2, negligible=1e-10) == pytest.approx(w)
