from math import copysign

import pytest

from mlbook import ConvergenceWarning, Lasso, PolynomialFeatures
from mlbook.algorithms.ch07_linear_algebra import add_scaled, dot
from mlbook.algorithms.ch07_regression import centred
from tests.helpers import random_table, table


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
        rho = dot(x.column(name), residuals)
        assert rho == pytest.approx(copysign(alpha, w), abs=1e-6) if w else abs(rho) <= alpha + 1e-6


def test_it_says_when_max_iter_comes_first():
    with pytest.warns(ConvergenceWarning, match="max_iter=1"):
        Lasso(max_iter=1).fit(table(a=[-1, 1]), [0, 9])


def test_tiny_labels_are_fitted_as_closely_as_any():
    fitted = Lasso(alpha=0).fit(table(a=[0, 1, 2], b=[0, 1, 3]), [0, 3e-20, 8e-20])
    assert fitted.coefficients == pytest.approx({"a": 1e-20, "b": 2e-20}, rel=1e-6, abs=0)


def test_a_few_columns_are_picked_out_of_a_thousand():
    x = random_table(0, 30, 1000)
    fitted = Lasso(alpha=0.01).fit(x, add_scaled(x.column("c700"), -2, x.column("c3")))
    large = {name: w for name, w in fitted.coefficients.items() if abs(w) > 0.01}
    assert large == pytest.approx({"c3": -2, "c700": 1}, abs=0.01)


@pytest.mark.parametrize("alpha", [1, 10, 50])
def test_it_gives_what_the_books_sweeps_over_the_residuals_give(alpha):
    x = random_table(1, 47, 4)
    t = [3 * row["c0"] - row["c1"] ** 2 + row["c3"] for row in x.rows]
    x = PolynomialFeatures().fit(x.drop("c3")).transform(x.drop("c3"))
    w, residuals = dict.fromkeys(x.names, 0.0), centred(t)
    for _ in range(40):
        for name in x.names:
            column = centred(x.column(name))
            residuals = add_scaled(residuals, w[name], column)
            rho = dot(column, residuals)
            w[name] = copysign(max(abs(rho) - alpha, 0), rho) / dot(column, column)
            residuals = add_scaled(residuals, -w[name], column)
    assert Lasso(alpha).fit(x, t).coefficients == pytest.approx(w, rel=1e-6, abs=0)


def test_the_penalty_is_against_half_the_summed_squared_error():
    fitted = Lasso(alpha=1).fit(table(a=[-1, 1]), [99, 101])
    assert (fitted.intercept, fitted.coefficients["a"]) == pytest.approx((100, 0.5))


def test_a_strong_penalty_gives_exactly_zero():
    fitted = Lasso(alpha=2.1).fit(table(a=[-1, 1]), [99, 101])
    assert fitted.coefficients == {"a": 0}
