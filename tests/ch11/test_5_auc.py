"""Measure the area under the curve (11.7)."""

import pytest

from mlbook import roc_auc
from mlbook.evaluation.roc import area_under


def test_a_level_line_covers_a_rectangle():
    assert area_under([0, 2], [3, 3]) == pytest.approx(6)


def test_a_sloping_line_covers_its_width_times_its_mean_height():
    assert area_under([0, 1], [0, 1]) == pytest.approx(0.5)


def test_the_strips_add_up():
    assert area_under([0, 1, 3], [0, 2, 4]) == pytest.approx(1 + 6)


def test_auc_is_the_share_of_pairs_in_which_the_positive_row_scores_higher():
    assert roc_auc([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]) == pytest.approx(3 / 4)
