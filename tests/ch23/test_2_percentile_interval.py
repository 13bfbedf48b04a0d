"""Find the middle 95% of many scores."""

import pytest

from mlbook.evaluation.bootstrap import percentile_interval


def test_equal_scores_leave_no_doubt():
    assert percentile_interval([7, 7, 7], confidence=0.95) == (7, 7)


def test_half_of_what_is_left_out_is_cut_from_each_end():
    scores = list(range(101))
    assert percentile_interval(scores, confidence=0.9) == pytest.approx((5, 95))
    assert percentile_interval(scores, confidence=0.5) == pytest.approx((25, 75))
