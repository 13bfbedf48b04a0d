"""Size each weight's step by its usual gradient, as Adam does."""

import pytest

from mlbook.algorithms.ch21_descent import adam_step, start


def test_a_weight_with_no_gradient_stays_where_it_is():
    assert adam_step(start([5.0]), gradient=[0.0], rate=0.1).weights == pytest.approx([5])


def test_the_first_step_is_the_rate_however_large_the_gradient():
    state = adam_step(start([5.0, 5.0]), gradient=[1000.0, -1.0], rate=0.1)
    assert state.weights == pytest.approx([4.9, 5.1])


def test_it_remembers_averages_of_the_gradient_and_of_its_square():
    state = adam_step(start([5.0]), gradient=[10.0], rate=0.1)
    assert (state.velocity, state.squares, state.steps) == (
        pytest.approx([1]),
        pytest.approx([0.1]),
        1,
    )


def test_a_steady_gradient_gives_steady_steps():
    state = start([5.0])
    for _ in range(3):
        state = adam_step(state, gradient=[10.0], rate=0.1)
    assert state.weights == pytest.approx([4.7])


def test_the_state_that_was_given_does_not_change():
    state = start([5.0])
    adam_step(state, gradient=[2.0], rate=0.1)
    assert state == start([5.0])
