"""Work out the gradient: probability minus target, times the row (10.4)."""

import pytest

from mlbook.algorithms.ch10_logistic import errors, log_loss


def test_a_perfect_prediction_has_no_error():
    assert errors([[0.0, 1.0]], t=[1], shares=[1], k=1) == pytest.approx([0])


def test_the_loss_falls_as_the_score_of_the_right_class_rises():
    assert errors([[0.25, 0.75]], t=[1], shares=[1], k=1) == pytest.approx([0.75 - 1])


def test_the_loss_rises_with_the_score_of_a_wrong_class():
    assert errors([[0.25, 0.75]], t=[1], shares=[1], k=0) == pytest.approx([0.25 - 0])


def test_each_row_counts_by_its_share_and_is_left_as_it_was():
    p = [[0.5, 0.5], [0.5, 0.5]]
    assert errors(p, t=[0, 1], shares=[0.2, 0.8], k=1) == pytest.approx([0.1, -0.4])
    assert p == [[0.5, 0.5], [0.5, 0.5]]


def test_a_weights_slope_adds_up_its_column_times_the_errors():
    loss = log_loss(rows=[[1, 2], [1, 6]], t=[0, 1], shares=[0.5, 0.5])
    assert loss([0, 0, 0, 0]).gradient == pytest.approx([0, 1, 0, -1])
