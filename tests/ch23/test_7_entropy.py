"""Measure how mixed a group is by its entropy."""

from math import log2

import pytest

from mlbook.algorithms.ch23_entropy import weighted_entropy


def test_a_pure_group_has_no_entropy():
    assert weighted_entropy("a", [4]) == 0


def test_an_even_mix_of_two_classes_is_one_bit():
    assert weighted_entropy("ab", [3, 3]) == pytest.approx(1)


def test_each_class_counts_by_its_share():
    assert weighted_entropy("abc", [2, 1, 1]) == pytest.approx(0.5 * 1 + 0.25 * 2 + 0.25 * 2)


def test_an_uneven_mix_of_two_classes_is_less_than_one_bit():
    assert weighted_entropy("ab", [3, 1]) == pytest.approx(0.75 * log2(4 / 3) + 0.25 * 2)


def test_a_class_with_no_rows_adds_nothing():
    assert weighted_entropy("abc", [3, 0, 3]) == pytest.approx(1)


def test_rows_of_one_class_count_together():
    assert weighted_entropy("aab", [1, 1, 2]) == pytest.approx(1)
