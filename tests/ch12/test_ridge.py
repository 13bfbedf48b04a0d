import pytest

from mlbook import Ridge, SettingError
from mlbook.stats import centred
from tests.helpers import table


def test_centring_takes_the_mean_off_each_value():
    assert centred([1, 2, 6]) == [-2, -1, 3]


def test_the_slope_shrinks_and_the_intercept_does_not():
    fitted = Ridge(alpha=1).fit(table(a=[-1, 1]), [99, 101])
    assert (fitted.intercept, fitted.coefficients["a"]) == pytest.approx((100, 2 / 3))


def test_twin_columns_share_their_coefficient():
    fitted = Ridge(alpha=4).fit(table(a=[-1, 1], b=[-1, 1]), [-4, 4])
    assert fitted.coefficients == pytest.approx({"a": 1, "b": 1})


def test_alpha_cannot_be_negative():
    with pytest.raises(SettingError, match="alpha"):
        Ridge(alpha=-1)
