"""Give the components in order, each with a fixed sign (13.7)."""

import pytest

from mlbook.algorithms.ch13_pca import pointing_up, principal_components


def test_a_vector_whose_largest_entry_is_positive_stays():
    assert pointing_up([-0.6, 0.8]) == pytest.approx([-0.6, 0.8])


def test_a_vector_whose_largest_entry_is_negative_is_turned_round_in_a_copy():
    vector = [0.8, -0.9, 0.1]
    assert pointing_up(vector) == pytest.approx([-0.8, 0.9, -0.1])
    assert vector == [0.8, -0.9, 0.1]


def test_of_entries_that_tie_in_size_the_first_decides():
    assert pointing_up([-0.5, 0.5]) == pytest.approx([0.5, -0.5])


def test_the_first_component_is_the_direction_of_most_spread():
    # The rows lie 10 each way along (0.6, 0.8), and 5 each way along (0.8, -0.6).
    variances, components = principal_components([[6, -6, 4, -4], [8, -8, -3, 3]])
    assert components == [pytest.approx([0.6, 0.8]), pytest.approx([0.8, -0.6])]
    assert variances == pytest.approx([200 / 3, 50 / 3])
