"""Measure the area under the curve (11.7)."""

import pytest

from mlbook.algorithms.ch11_roc import area_under, auc


def test_a_level_line_covers_a_rectangle():
    assert area_under([0, 2], [3, 3]) == pytest.approx(6)


def test_a_sloping_line_covers_its_width_times_its_mean_height():
    assert area_under([0, 1], [0, 1]) == pytest.approx(0.5)


def test_the_strips_add_up():
    xs, ys = [0, 1, 3], [0, 4, 2]
    assert area_under(xs, ys) == pytest.approx(2 + 6)
    assert (xs, ys) == ([0, 1, 3], [0, 4, 2])


def test_auc_is_the_share_of_pairs_in_which_the_positive_row_scores_higher():
    assert auc(positives=[0.35, 0.8], negatives=[0.1, 0.4]) == pytest.approx(3 / 4)
