import pytest

from mlbook.models.linear.lasso import sweep_coordinates
from mlbook.models.linear.regression import normal_equations
from mlbook.shortcuts.active_set import head_start
from mlbook.stats import centred
from tests.helpers import random_table


@pytest.mark.parametrize("alpha", [0, 0.001, 0.3, 3, 1000])
@pytest.mark.parametrize("rows", [8, 60])
def test_a_sweep_finds_nothing_left_to_improve(alpha, rows):
    codes, measures = random_table(0, rows, 4, levels=4), random_table(1, rows, 3)
    dummies = [[float(c == k) for c in codes.column(n)] for n in codes.names for k in range(5)]
    t, *others = (measures.column(name) for name in measures.names)
    xtx, xty = normal_equations(list(map(centred, dummies + others + others)), centred(t))
    w = head_start(xtx, xty, alpha, negligible=1e-10)
    assert sweep_coordinates(xtx, xty, alpha, w) == pytest.approx(w, abs=1e-8)


def test_it_arrives_where_many_sweeps_do():
    x = random_table(2, 20, 11)
    t, *columns = (centred(x.column(name)) for name in x.names)
    xtx, xty = normal_equations(columns, t)
    w = [0.0] * 10
    for _ in range(150):
        w = sweep_coordinates(xtx, xty, 2, w)
    assert 0 < w.count(0) < 10
    assert head_start(xtx, xty, 2, negligible=1e-10) == pytest.approx(w)
