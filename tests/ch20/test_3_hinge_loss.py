"""Charge a row for straying into the margin."""

import pytest

from mlbook.algorithms.ch20_svm import hinge_loss


def test_a_row_on_the_edge_of_the_margin_costs_nothing():
    assert hinge_loss(+1, 1.0) == 0


def test_a_row_inside_the_margin_costs_even_on_the_right_side():
    assert hinge_loss(+1, 0.25) == pytest.approx(0.75)


def test_a_row_beyond_the_margin_earns_no_reward():
    assert hinge_loss(+1, 5.0) == 0


def test_the_other_class_wants_negative_values():
    assert hinge_loss(-1, -5.0) == 0
    assert hinge_loss(-1, 2.0) == pytest.approx(3)
