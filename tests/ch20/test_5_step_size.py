"""Decide how much weight to move between two rows."""

import pytest

from mlbook.algorithms.ch20_svm import step_size


def test_the_step_closes_the_gap():
    assert step_size(gap=2, curvature=4, room=10) == pytest.approx(0.5)


def test_the_step_stops_where_a_weight_meets_its_bound():
    assert step_size(gap=2, curvature=4, room=0.1) == pytest.approx(0.1)


def test_equal_rows_take_all_the_room_there_is():
    assert step_size(gap=2, curvature=0, room=3) == pytest.approx(3)
