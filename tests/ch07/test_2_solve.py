"""Solve linear equations (7.6)."""

import pytest

from mlbook.algorithms.ch07_linear_algebra import solve


def test_one_equation_is_one_division():
    assert solve([[4]], [2]) == pytest.approx([0.5])


def test_equations_that_share_no_unknown_are_solved_one_by_one():
    assert solve([[2, 0], [0, 5]], [6, 10]) == pytest.approx([3, 2])


def test_two_equations_need_one_unknown_eliminated():
    # 2a + b = 4 and a + 3b = 7
    assert solve([[2, 1], [1, 3]], [4, 7]) == pytest.approx([1, 2])


def test_three_equations_need_it_done_twice():
    assert solve([[4, 2, 1], [2, 5, 3], [1, 3, 6]], [3, 1, 13]) == pytest.approx([1, -2, 3])


def test_an_equation_that_says_nothing_new_gets_a_zero():
    assert solve([[1, 1], [1, 1]], [3, 3]) == pytest.approx([3, 0])


def test_so_does_an_equation_of_zeros():
    assert solve([[0]], [0]) == [0]


def test_the_equations_after_such_a_one_are_still_solved():
    assert solve([[1, 1, 1], [1, 1, 1], [1, 1, 2]], [3, 3, 5]) == pytest.approx([1, 0, 2])


def test_what_rounding_leaves_of_an_equation_is_nothing_new():
    # The second equation is three times the first, but in floats 0.9 - 0.3 / 0.1 * 0.3 is not 0.
    assert solve([[0.1, 0.3], [0.3, 0.9]], [0.7, 2.1]) == pytest.approx([7, 0])


def test_an_equation_that_says_only_a_little_that_is_new_is_solved():
    little = 2**-40
    assert solve([[1, 1], [1, 1 + little]], [3, 3 + 2 * little]) == pytest.approx([1, 2])


def test_what_is_negligible_depends_on_the_size_of_each_equation():
    assert solve([[1e-20, 0], [0, 1e20]], [2e-20, 3e20]) == pytest.approx([2, 3])


def test_the_equations_are_left_as_they_were():
    matrix, right = [[2, 1], [1, 3]], [4, 7]
    solve(matrix, right)
    assert (matrix, right) == ([[2, 1], [1, 3]], [4, 7])
