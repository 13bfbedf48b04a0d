"""Fit the lasso, one coefficient at a time (12.7)."""

import pytest

from mlbook import Lasso, Table
from mlbook.models.linear.lasso import sweep_coordinates


def test_with_no_penalty_one_column_gets_its_least_squares_slope():
    assert sweep_coordinates([[2]], xty=[6], alpha=0, w=[0]) == pytest.approx([3])


def test_the_penalty_comes_off_before_dividing():
    assert sweep_coordinates([[2]], xty=[6], alpha=1, w=[0]) == pytest.approx([2.5])


def test_the_old_value_of_a_coefficient_does_not_sway_its_new_one():
    assert sweep_coordinates([[2]], xty=[6], alpha=1, w=[99]) == pytest.approx([2.5])


def test_each_coefficient_sees_the_ones_just_set():
    assert sweep_coordinates([[2, 1], [1, 2]], xty=[9, 9], alpha=1, w=[0, 0]) == pytest.approx(
        [4, 2]
    )


def test_the_list_that_was_given_is_left_alone():
    w = [0]
    sweep_coordinates([[2]], xty=[6], alpha=1, w=w)
    assert w == [0]


def test_a_constant_column_is_skipped():
    assert sweep_coordinates([[0]], xty=[0], alpha=1, w=[0]) == [0]


def test_the_penalty_is_against_half_the_summed_squared_error():
    fitted = Lasso(alpha=1).fit(Table.from_columns({"a": [-1, 1]}), [99, 101])
    assert (fitted.intercept, fitted.coefficients["a"]) == pytest.approx((100, 0.5))


def test_a_strong_penalty_gives_exactly_zero():
    fitted = Lasso(alpha=2.1).fit(Table.from_columns({"a": [-1, 1]}), [99, 101])
    assert fitted.coefficients == {"a": 0}
