"""Put columns on one scale, and take them back."""

import pytest

from mlbook.algorithms.ch16_scaling import normalise, unscale


def test_the_ends_of_the_range_become_zero_and_one():
    assert list(normalise([10, 30], low=10, high=30)) == pytest.approx([0, 1])


def test_other_values_keep_their_place_in_the_range_or_outside_it():
    assert list(normalise([0, 15], low=10, high=30)) == pytest.approx([-0.5, 0.25])


def test_a_blank_stays_blank():
    assert list(normalise([None, 30], low=10, high=30)) == [None, pytest.approx(1)]


def test_zero_goes_back_to_the_origin():
    assert list(unscale([0], origin=10, unit=20)) == pytest.approx([10])


def test_unscaling_undoes_scaling_and_leaves_blanks():
    assert list(unscale([-0.5, None, 1], origin=10, unit=20)) == [
        pytest.approx(0),
        None,
        pytest.approx(30),
    ]


def test_the_cells_that_were_given_do_not_change():
    cells = [10, 30]
    normalise(cells, low=10, high=30)
    unscale(cells, origin=10, unit=20)
    assert cells == [10, 30]
