import pytest

from mlbook import DataError, MinMaxScaler, StandardScaler, deviation
from tests.helpers import table

both = pytest.mark.parametrize("scaler", [MinMaxScaler(), StandardScaler()])


def scaled(scaler, values):
    return scaler.fit(table(a=values)).transform(table(a=values)).column("a")


def test_the_deviation_divides_by_n_or_by_n_less_one():
    assert deviation([1, 3]) == pytest.approx(1)
    assert deviation([1, 3, 5], ddof=1) == pytest.approx(2)


def test_min_max_puts_the_training_rows_in_zero_to_one():
    assert scaled(MinMaxScaler(), [10, 15, 30]) == [0, 0.25, 1]


def test_later_rows_use_the_training_range_and_may_leave_it():
    assert MinMaxScaler().fit(table(a=[10, 30])).transform(table(a=[50])) == table(a=[2])


def test_standardising_gives_mean_zero_and_deviation_one():
    assert scaled(StandardScaler(), [1, 5]) == pytest.approx([-1, 1])
    assert scaled(StandardScaler(ddof=1), [1, 3, 5]) == pytest.approx([-1, 0, 1])


def test_the_fitted_statistics_can_be_read():
    fitted = StandardScaler().fit(table(a=[1, None, 5]))
    assert (fitted.means["a"], fitted.variances["a"]) == pytest.approx((3, 4))


@both
def test_inverse_transform_gives_the_values_back(scaler):
    x = table(a=[1.5, None, 7, -2], same=[3] * 4, s=list("wxyz"))
    fitted = scaler.fit(x)
    back = fitted.inverse_transform(fitted.transform(x))
    assert back.column("a") == pytest.approx(x.column("a"))
    assert back.drop("a") == x.drop("a")


@both
def test_a_constant_column_becomes_zeros(scaler):
    assert scaled(scaler, [0.1, 0.1, 0.1]) == [0, 0, 0]


@pytest.mark.parametrize("size", [1e-20, 1e-200, 1e200])
def test_tiny_and_huge_columns_are_standardised_like_any_other(size):
    assert scaled(StandardScaler(), [size, 3 * size]) == pytest.approx([-1, 1])


def test_one_row_has_no_deviation_with_ddof_1():
    with pytest.raises(DataError, match="at least 2 values"):
        scaled(StandardScaler(ddof=1), [1])


def test_numbers_too_large_to_add_are_an_error():
    with pytest.raises(DataError, match="cannot be added"):
        scaled(StandardScaler(), [1.7e308, 1.6e308])
