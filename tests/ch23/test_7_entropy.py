"""Measure how mixed a group is by its entropy."""

import pytest

from mlbook.models.trees.impurity import entropy_of_totals


def test_a_pure_group_has_no_entropy():
    assert entropy_of_totals([4]) == 0


def test_an_even_mix_of_two_classes_is_one_bit():
    assert entropy_of_totals([3, 3]) == pytest.approx(1)


def test_each_class_counts_by_its_share():
    assert entropy_of_totals([2, 1, 1]) == pytest.approx(0.5 * 1 + 0.25 * 2 + 0.25 * 2)


def test_a_class_with_no_rows_adds_nothing():
    assert entropy_of_totals([3, 0, 3]) == pytest.approx(1)
