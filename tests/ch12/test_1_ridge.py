"""Shrink the coefficients with a ridge penalty (12.6)."""

import pytest

from mlbook import Ridge, Table
from mlbook.models.linear.regression import add_ridge


def test_an_alpha_of_zero_changes_nothing():
    assert add_ridge([[5]], alpha=0) == [[5]]


def test_alpha_is_added_to_the_diagonal_alone():
    assert add_ridge([[5, 11], [11, 25]], alpha=2) == [[7, 11], [11, 27]]


def test_the_slope_shrinks_and_the_intercept_does_not():
    fitted = Ridge(alpha=1).fit(Table.from_columns({"a": [-1, 1]}), [99, 101])
    assert fitted.coefficients["a"] == pytest.approx(2 / 3)
    assert fitted.intercept == pytest.approx(100)


def test_twin_columns_share_their_coefficient():
    fitted = Ridge(alpha=4).fit(Table.from_columns({"a": [-1, 1], "b": [-1, 1]}), [-4, 4])
    assert fitted.coefficients == pytest.approx({"a": 1, "b": 1})
