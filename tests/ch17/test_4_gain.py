"""Score a split by the squared error that it removes."""

import pytest

from mlbook.models.boosting.tree import split_gain


def test_sides_with_the_same_mean_gain_nothing():
    assert split_gain(left_count=1, left_sum=2, right_count=3, right_sum=6) == pytest.approx(0)


def test_parting_0_from_4_removes_two_errors_of_2_squared():
    assert split_gain(left_count=1, left_sum=0, right_count=1, right_sum=4) == pytest.approx(8)


def test_parting_one_8_from_three_0s_removes_6_squared_and_three_2s_squared():
    assert split_gain(left_count=1, left_sum=8, right_count=3, right_sum=0) == pytest.approx(48)
