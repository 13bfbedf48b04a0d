"""Give the components in order, each with a fixed sign (13.7)."""

import pytest

from mlbook import PCA, Table
from mlbook.steps.pca import pointing_up


def test_a_vector_whose_largest_entry_is_positive_stays():
    assert pointing_up([-0.6, 0.8]) == (-0.6, 0.8)


def test_a_vector_whose_largest_entry_is_negative_is_turned_round():
    assert pointing_up([0.8, -0.9, 0.1]) == (-0.8, 0.9, -0.1)


def test_the_first_component_is_the_direction_of_most_spread():
    # The rows lie 10 each way along (0.6, 0.8), and 5 each way along (0.8, -0.6).
    fitted = PCA().fit(Table.from_columns({"a": [6, -6, 4, -4], "b": [8, -8, -3, 3]}))
    assert fitted.components == (pytest.approx((0.6, 0.8)), pytest.approx((0.8, -0.6)))
    assert fitted.explained_variance == pytest.approx([200 / 3, 50 / 3])
