"""Pull a rare level's mean label toward everyone's."""

import pytest

from mlbook.algorithms.ch18_taming import smoothed_mean


def test_with_no_smoothing_it_is_the_levels_own_mean():
    assert smoothed_mean([1, 0], overall=0.25, smoothing=0) == pytest.approx(0.5)


def test_smoothing_counts_as_that_many_rows_of_the_overall_mean():
    assert smoothed_mean([1, 1], overall=0.25, smoothing=4) == pytest.approx(0.5)


def test_a_common_level_is_hardly_pulled():
    assert smoothed_mean([1] * 96, overall=0.25, smoothing=4) == pytest.approx(0.97)
