from math import inf

import pytest

from mlbook.algorithms.ch07_linear_algebra import dot, solve
from mlbook.algorithms.ch10_logistic import Position
from mlbook.algorithms.ch10_logistic_lbfgs import lbfgs, line_search, newton_step
from mlbook.models.linear.logistic import follow


def valley(w):
    a, b = w[0] + w[1] - 1, w[0] - w[1] + 3
    return Position(w, 500 * a * a + b * b, [1000 * a + 2 * b, 1000 * a - 2 * b])


def is_flat(position):
    return max(map(abs, position.gradient)) <= 1e-8


def test_lbfgs_finds_the_bottom_of_a_narrow_valley_in_a_few_steps():
    path = lbfgs(valley, [0, 0], lambda w: [1002, 1002])
    weights, _, converged = follow(path, 20, is_flat)
    assert (weights, converged) == (pytest.approx([-1, 2]), True)


def test_with_no_history_the_step_divides_by_the_diagonal():
    assert newton_step([4, -6], [], diagonal=[2, 3]) == [-2, 2]


def test_steps_that_span_a_bowl_give_newtons_step():
    hessian, history = [[2, 1], [1, 3]], []
    for step in [1, 0], [1, -2]:  # conjugate: neither changes the slope along the other
        change = [dot(row, step) for row in hessian]
        history.append((step, change, dot(step, change)))
    assert newton_step([4, 7], history, [5, 9]) == pytest.approx(solve(hessian, [-4, -7]))


def test_a_step_that_overshoots_is_halved_until_the_loss_falls():
    def bowl(w):
        return Position(w, w[0] ** 2, [2 * w[0]])

    assert line_search(bowl, bowl([1]), step=[-12]).weights == [-0.5]


def test_there_is_no_step_uphill_or_too_small_to_move():
    here = valley([1.0, 1.0])
    assert line_search(valley, here, step=[1, 1]) is None
    assert line_search(valley, here, step=[-1e-30, 0]) is None


def test_following_stops_after_max_iter_steps():
    path = (Position([n], -n, [1, 0]) for n in range(9))
    assert follow(path, 3, is_flat) == ([3], [0, -1, -2, -3], False)


def test_following_stops_short_of_a_loss_that_overflows():
    path = iter([Position([0], 1, [1]), Position([9], inf, [1])])
    assert follow(path, 3, is_flat) == ([0], [1], False)
