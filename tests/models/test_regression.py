import pytest

import mlbook as ml
from mlbook.algorithms.ch07_linear_algebra import dot, solve
from mlbook.algorithms.ch07_regression import centred
from tests.helpers import random_table, table

YEARS = list(range(1970, 1983))
every_kind = pytest.mark.parametrize("model", [ml.LinearRegression(), ml.Ridge(), ml.Lasso(0)])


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


def test_alpha_cannot_be_negative():
    with pytest.raises(ml.SettingError, match="alpha"):
        ml.Ridge(alpha=-1)


@every_kind
def test_a_column_that_is_constant_but_for_rounding_gets_no_coefficient(model):
    fitted = model.fit(table(a=[0.3, 0.1 + 0.2, 0.3, 0.1 + 0.2]), [0, 1, 0, 1])
    assert fitted.coefficients == {"a": 0}
    assert fitted.predict(table(a=[0.31])) == [0.5]


@every_kind
@pytest.mark.parametrize("size", [1e-200, 1e200])
def test_a_column_that_cannot_be_squared_is_refused_and_the_fix_works(model, size):
    x, t = table(a=[size, 3 * size]), [1, 3]
    with pytest.raises(ml.DataError, match="'a' is too large or too small .* StandardScaler"):
        model.fit(x, t)
    low, high = ml.Pipeline([ml.StandardScaler()], model).fit(x, t).predict(x)
    assert low < 2 < high


def test_every_dummy_of_several_columns_may_be_given():
    codes = random_table(0, 120, 6, levels=5)
    text = table(**{name: map(str, codes.column(name)) for name in codes.names})
    x = ml.Dummy(drop_first=False).fit(text).transform(text)
    t = [sum(row.as_dict().values()) for row in codes.rows]
    fitted = ml.LinearRegression().fit(x, t)
    # Each column's last dummy is a mix of its others, so level 4 is the one to compare with.
    assert list(fitted.coefficients.values()) == pytest.approx([-4, -3, -2, -1, 0] * 6, abs=1e-9)


def test_with_more_columns_than_rows_the_smallest_exact_coefficients_are_taken():
    fitted = ml.LinearRegression().fit(table(a=[-1, 1], b=[-2, 2], c=[5, 5]), [-5, 5])
    assert fitted.coefficients == pytest.approx({"a": 1, "b": 2, "c": 0})


def test_equal_rows_among_few_share_their_mean_label():
    x = random_table(0, 3, 9).take([0, 1, 2, 2])
    assert ml.LinearRegression().fit(x, [1, 2, 3, 5]).predict(x) == pytest.approx([1, 2, 4, 4])


def test_one_row_of_several_columns_gives_its_label():
    assert ml.Ridge().fit(table(a=[1], b=[2]), [7]).predict(table(a=[5], b=[0])) == [7]


def test_ridge_on_thousands_of_columns_solves_its_equations():
    x, t = random_table(0, 5, 2000), [1, 5, 2, 8, 3]
    fitted = ml.Ridge(alpha=30).fit(x, t)
    residuals = [a - p for a, p in zip(t, fitted.predict(x), strict=True)]
    expected = {name: dot(x.column(name), residuals) / 30 for name in x.names}
    assert fitted.coefficients == pytest.approx(expected)


def test_points_on_a_line_give_that_line():
    x = table(a=[0, 1, 0, 2], b=[0, 0, 1, 2])
    fitted = ml.LinearRegression().fit(x, [5, 7, 2, 3])
    assert fitted.intercept == pytest.approx(5)
    assert fitted.coefficients == pytest.approx({"a": 2, "b": -3})


def test_points_off_any_line_get_the_line_of_least_squared_error():
    fitted = ml.LinearRegression().fit(table(a=[0, 1, 2]), [0, 3, 0])
    assert fitted.predict(table(a=[9])) == pytest.approx([1])


def test_the_slope_shrinks_and_the_intercept_does_not():
    fitted = ml.Ridge(alpha=1).fit(table(a=[-1, 1]), [99, 101])
    assert fitted.coefficients["a"] == pytest.approx(2 / 3)
    assert fitted.intercept == pytest.approx(100)


def test_twin_columns_share_their_coefficient():
    fitted = ml.Ridge(alpha=4).fit(table(a=[-1, 1], b=[-1, 1]), [-4, 4])
    assert fitted.coefficients == pytest.approx({"a": 1, "b": 1})


def test_small_columns_are_not_lost_beside_a_huge_one():
    x, t = random_table(0, 5, 8).with_columns({"huge": [-2e9, 1e9, 3e9, -1e9, -1e9]}), range(5)
    assert ml.LinearRegression().fit(x, t).predict(x) == pytest.approx(list(t), abs=1e-5)
