"""Weight the rows so that every class counts the same (8.9)."""

import pytest

from mlbook import balanced_weights, weighted_gini


def test_classes_of_equal_size_need_no_weighting():
    assert balanced_weights([0, 1]) == pytest.approx([1, 1])


def test_a_row_of_a_rarer_class_weighs_more():
    assert balanced_weights([0, 0, 0, 1]) == pytest.approx([2 / 3, 2 / 3, 2 / 3, 2])


def test_any_number_of_classes_can_be_balanced():
    assert balanced_weights(["a", "b", "c", "a"]) == pytest.approx([2 / 3, 4 / 3, 4 / 3, 2 / 3])


def test_equal_weights_give_the_plain_gini():
    assert weighted_gini([0, 1], [1, 1]) == pytest.approx(0.5)


def test_a_heavier_row_makes_the_group_purer():
    assert weighted_gini([0, 1], [3, 1]) == pytest.approx(0.375)


def test_weights_can_make_an_uneven_group_half_and_half():
    assert weighted_gini([0, 0, 1], [1, 1, 2]) == pytest.approx(0.5)
