"""Work out the gradient: probability minus target, times the row (10.4)."""

import pytest

from mlbook.models.linear.logistic import cross_entropy_gradient


def test_a_perfect_prediction_has_no_gradient():
    assert cross_entropy_gradient([[3]], [[0.0, 1.0]], t=[1], shares=[1], k=1) == pytest.approx([0])


def test_the_loss_falls_as_the_weight_of_the_right_class_rises():
    gradient = cross_entropy_gradient([[2]], [[0.25, 0.75]], t=[1], shares=[1], k=1)
    assert gradient == pytest.approx([(0.75 - 1) * 2])


def test_the_loss_rises_with_the_weight_of_a_wrong_class():
    gradient = cross_entropy_gradient([[2]], [[0.25, 0.75]], t=[1], shares=[1], k=0)
    assert gradient == pytest.approx([(0.25 - 0) * 2])


def test_each_column_adds_up_its_rows_by_their_shares():
    ones, hours = [1, 1], [2, 6]
    probabilities = [[0.5, 0.5], [0.5, 0.5]]
    gradient = cross_entropy_gradient([ones, hours], probabilities, [0, 1], [0.5, 0.5], k=1)
    assert gradient == pytest.approx([0, -1])
