"""Rotate two axes so that the entry between them becomes zero (13.6)."""

from math import pi

import pytest

from mlbook.algorithms.ch13_jacobi import jacobi_angle, rotate


def test_no_angle_changes_nothing():
    first, second = rotate([1, 2], [3, 4], angle=0)
    assert [*first, *second] == pytest.approx([1, 2, 3, 4])


def test_a_quarter_turn_puts_v_in_place_of_u_and_minus_u_in_place_of_v():
    first, second = rotate([1, 2], [3, 4], angle=pi / 2)
    assert [*first, *second] == pytest.approx([3, 4, -1, -2])


def test_the_vectors_are_left_as_they_were():
    u, v = [1, 2], [3, 4]
    rotate(u, v, angle=1)
    assert (u, v) == ([1, 2], [3, 4])


def test_an_entry_that_is_zero_already_needs_no_rotation():
    assert jacobi_angle(3, 1, between=0) == 0


def test_the_angle_is_half_that_whose_tangent_is_twice_the_entry_over_the_gap():
    assert jacobi_angle(3, 1, between=1) == pytest.approx(pi / 8)


def test_a_larger_second_entry_turns_the_other_way():
    assert jacobi_angle(1, 3, between=1) == pytest.approx(-pi / 8)


def test_equal_diagonal_entries_need_an_eighth_of_a_turn():
    assert jacobi_angle(2, 2, between=1) == pytest.approx(pi / 4)


def test_the_angle_does_not_depend_on_the_unit():
    assert jacobi_angle(3e-10, 1e-10, 1e-10) == pytest.approx(jacobi_angle(3, 1, 1))
