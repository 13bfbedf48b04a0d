import pytest

from mlbook.models.linear.lasso import coordinate_descent
from mlbook.shortcuts.working_set import on_working_set
from mlbook.stats import centred
from tests.helpers import random_table

X = random_table(0, 8, 41).with_columns({"same": [1] * 8})
T, *COLUMNS = (centred(X.column(name)) for name in X.names)


@pytest.mark.parametrize("alpha", [0.001, 0.3, 3, 1000])
def test_it_gives_what_all_the_columns_at_once_give(alpha):
    problem = COLUMNS, T, alpha, 100, 1e-10
    w, settled = on_working_set(coordinate_descent, *problem)
    assert settled
    assert w == pytest.approx(coordinate_descent(*problem)[0], abs=1e-8)


def test_it_says_when_the_sweeps_run_out():
    assert not on_working_set(coordinate_descent, COLUMNS, T, 0.001, 1, 1e-10)[1]
