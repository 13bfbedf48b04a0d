"""Compare the chances that were given with what happened."""

import pytest

from mlbook.algorithms.ch23_calibration import calibration_bins
from tests.helpers import as_lists


def test_one_bin_holds_every_row():
    curve = calibration_bins([True, False], [0.5, 1.0], n_bins=1)
    assert as_lists(curve) == [[0.75], [0.5], [2]]


def test_each_bin_has_its_own_mean_and_share():
    probabilities = [0.9, 0.1, 0.2, 0.3]
    curve = calibration_bins([True, False, True, False], probabilities, n_bins=2)
    assert curve.predicted == pytest.approx([0.2, 0.9])
    assert curve.observed == pytest.approx([1 / 3, 1])
    assert list(curve.counts) == [3, 1]
    assert probabilities == [0.9, 0.1, 0.2, 0.3]


def test_an_empty_bin_is_left_out():
    assert list(calibration_bins([False, True], [0.0, 1.0], n_bins=5).predicted) == [0, 1]


def test_a_probability_on_an_edge_goes_in_the_lower_bin():
    assert list(calibration_bins([True, True, True], [0.25, 0.5, 0.75], n_bins=2).counts) == [2, 1]
