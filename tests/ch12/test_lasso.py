from math import copysign

import pytest

from mlbook import ConvergenceWarning, Lasso
from mlbook.linalg import add_scaled, dot
from mlbook.models.linear.lasso import soft_threshold, sweep_coordinates
from tests.helpers import random_table, table


def test_soft_thresholding_moves_toward_zero_and_stops_there():
    assert [soft_threshold(value, 2) for value in (5, -5, 1, -2)] == [3, -3, 0, 0]


def test_each_coordinate_sees_the_ones_just_set():
    assert sweep_coordinates([[1, 0.5], [0.5, 1]], right=[5, 5], costs=[1, 1], v=[0, 0]) == [4, 2]


def test_the_penalty_is_against_half_the_summed_squared_error():
    fitted = Lasso(alpha=1).fit(table(a=[-1, 1]), [99, 101])
    assert (fitted.intercept, fitted.coefficients["a"]) == pytest.approx((100, 0.5))


def test_a_strong_penalty_gives_exactly_zero():
    assert Lasso(alpha=2.1).fit(table(a=[-1, 1]), [99, 101]).coefficients == {"a": 0}


@pytest.mark.parametrize("seed", range(12))
def test_no_coefficient_could_be_improved(seed):
    x = random_table(seed, rows=[6, 30][seed % 2], columns=9)
    x = x.with_columns(
        {"c1": add_scaled(x.column("c0"), 0.001, x.column("c1")), "c3": x.column("c2")}
    )
    t, alpha = add_scaled(x.column("c8"), 2, x.column("c0")), 0.01 * 2**seed / 8
    x = x.drop("c8")
    fitted = Lasso(alpha).fit(x, t)
    residuals = add_scaled(t, -1, fitted.predict(x))
    for name, w in fitted.coefficients.items():
        pull = dot(x.column(name), residuals)
        assert (
            pull == pytest.approx(copysign(alpha, w), abs=1e-6) if w else abs(pull) <= alpha + 1e-6
        )


def test_it_says_when_max_iter_comes_first():
    with pytest.warns(ConvergenceWarning, match="max_iter=1"):
        Lasso(max_iter=1).fit(table(a=[-1, 1]), [0, 9])


def test_tiny_labels_are_fitted_as_closely_as_any():
    fitted = Lasso(alpha=0).fit(table(a=[0, 1, 2], b=[0, 1, 3]), [0, 3e-20, 8e-20])
    assert fitted.coefficients == pytest.approx({"a": 1e-20, "b": 2e-20}, rel=1e-6, abs=0)
