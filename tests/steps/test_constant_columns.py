import pytest

from mlbook import MinMaxScaler, StandardScaler
from tests.helpers import table

both = pytest.mark.parametrize("scaler", [MinMaxScaler(), StandardScaler()])


@both
def test_a_column_that_is_constant_but_for_rounding_is_not_magnified(scaler):
    x = table(a=[0.3, 0.1 + 0.2, 0.3, 0.1 + 0.2, None])
    fitted = scaler.fit(x)
    assert fitted.transform(x)["a"] == [0, 0, 0, 0, None]
    assert fitted.transform(table(a=[0.31]))["a"] == pytest.approx([0.01])


@both
def test_large_numbers_that_differ_a_little_are_still_scaled(scaler):
    x = table(a=[1e12, 1e12 + 1])
    assert scaler.fit(x).transform(x)["a"][1] == pytest.approx(1)
