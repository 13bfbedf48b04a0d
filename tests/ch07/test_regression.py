import pytest

import mlbook as ml
from mlbook.linalg import dot, solve
from mlbook.models.linear.least_squares import intercept_for
from mlbook.stats import centred
from tests.helpers import random_table, table

YEARS = list(range(1970, 1983))


def test_the_line_passes_through_the_means():
    assert intercept_for([2, -1], means=[3, 4], t_mean=10) == 8


def test_points_on_a_line_give_that_line():
    fitted = ml.LinearRegression().fit(table(a=[0, 1, 0, 2], b=[0, 0, 1, 2]), [5, 7, 2, 3])
    assert (fitted.intercept, fitted.coefficients) == (
        pytest.approx(5),
        pytest.approx({"a": 2, "b": -3}),
    )


def test_other_points_give_the_least_squared_error():
    fitted = ml.LinearRegression().fit(table(a=[0, 1, 2]), [0, 3, 0])
    assert fitted.predict(table(a=[9])) == pytest.approx([1])


def test_it_gives_what_the_plain_equations_give():
    x = random_table(0, 30, 4)
    *columns, t = [centred(x.column(name)) for name in x.names]
    w = solve([[dot(a, b) for b in columns] for a in columns], [dot(a, t) for a in columns])
    fitted = ml.LinearRegression().fit(x.drop("c3"), x.column("c3"))
    assert list(fitted.coefficients.values()) == pytest.approx(w)


def test_a_repeated_or_constant_column_does_no_harm():
    x = table(a=[1, 2, 4], again=[1, 2, 4], same=[0.1] * 3)
    fitted = ml.LinearRegression().fit(x, [3, 5, 9])
    assert fitted.coefficients == pytest.approx({"a": 2, "again": 0, "same": 0})


@pytest.mark.parametrize("model", [ml.LinearRegression(), ml.Ridge(1e-12), ml.Lasso(1e-9)])
def test_a_year_and_its_square_stay_accurate(model):
    x = table(year=YEARS, square=[year**2 for year in YEARS])
    fitted = model.fit(x, [(year - 1975) ** 2 for year in YEARS])
    assert fitted.coefficients == pytest.approx({"year": -3950, "square": 1}, rel=1e-7)


def test_even_a_years_cube_can_be_fitted():
    x = table(a=YEARS, b=[year**2 for year in YEARS], c=[year**3 for year in YEARS])
    t = [(year - 1975) ** 3 for year in YEARS]
    assert ml.LinearRegression().fit(x, t).predict(x) == pytest.approx(t, abs=1e-3)


def test_mae_is_the_mean_size_of_the_misses():
    assert ml.mean_absolute_error([10, 20], [11, 13]) == 4


def test_rmse_counts_large_misses_for_more():
    assert ml.root_mean_squared_error([10, 20], [11, 13]) == pytest.approx(5)


@pytest.mark.parametrize(("predicted", "r2"), [([1, 2, 3], 1), ([2, 2, 2], 0), ([3, 2, 1], -3)])
def test_r2_compares_the_error_with_guessing_the_mean(predicted, r2):
    assert ml.r2_score([1, 2, 3], predicted) == pytest.approx(r2)


def test_r2_of_a_constant_is_all_or_nothing():
    assert (ml.r2_score([5, 5], [5, 5]), ml.r2_score([5, 5], [5, 6])) == (1, 0)
