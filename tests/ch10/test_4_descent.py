"""Follow the gradient downhill (10.4)."""

import pytest

from mlbook.algorithms.ch10_logistic import Position, gradient_descent


def bowl(w):
    return Position(list(w), w[0] ** 2, [2 * w[0]])


def test_the_first_position_is_the_start():
    assert next(gradient_descent(bowl, [3], learning_rate=0.25)) == ([3], 9, [6])


def test_each_step_goes_against_the_gradient():
    path = gradient_descent(bowl, [8], learning_rate=0.25)
    assert [next(path).weights[0] for _ in range(4)] == pytest.approx([8, 4, 2, 1])


def test_too_large_a_rate_overshoots_further_each_time():
    path = gradient_descent(bowl, [1], learning_rate=1.5)
    assert [next(path).loss for _ in range(4)] == pytest.approx([1, 4, 16, 64])


def test_the_path_goes_on_even_at_the_bottom():
    path = gradient_descent(bowl, [0], learning_rate=0.25)
    assert [next(path).loss for _ in range(3)] == [0, 0, 0]


def test_the_starting_weights_are_left_as_they_were():
    start = [8]
    path = gradient_descent(bowl, start, learning_rate=0.25)
    next(path), next(path)
    assert start == [8]
