"""Find the middle 95% of many scores."""

import pytest

from mlbook.algorithms.ch23_bootstrap import percentile_interval


def test_equal_scores_leave_no_doubt():
    assert percentile_interval([7, 7, 7], confidence=0.95) == pytest.approx((7, 7))


def test_half_of_what_is_left_out_is_cut_from_each_end():
    scores = list(range(101))
    assert percentile_interval(scores, confidence=0.9) == pytest.approx((5, 95))
    assert percentile_interval(scores, confidence=0.5) == pytest.approx((25, 75))


def test_the_scores_may_come_in_any_order_and_are_left_in_it():
    scores = [40, 0, 30, 10, 20]
    assert percentile_interval(scores, confidence=0.5) == pytest.approx((10, 30))
    assert scores == [40, 0, 30, 10, 20]
