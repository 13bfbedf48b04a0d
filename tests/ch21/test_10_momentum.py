"""Step against the gradient, with momentum."""

import pytest

from mlbook.algorithms.ch21_descent import momentum_step, start


def test_the_first_step_is_the_rate_times_the_gradient():
    state = momentum_step(start([5.0, 5.0]), gradient=[2.0, -1.0], rate=0.1)
    assert state.weights == pytest.approx([4.8, 5.1])


def test_the_velocity_and_the_number_of_steps_are_remembered():
    state = momentum_step(start([5.0]), gradient=[2.0], rate=0.1)
    assert (state.velocity, state.steps) == (pytest.approx([2]), 1)


def test_on_flat_ground_a_weight_keeps_nine_tenths_of_its_speed():
    state = momentum_step(start([5.0]), gradient=[10.0], rate=0.1)
    assert momentum_step(state, gradient=[0.0], rate=0.1).weights == pytest.approx([5 - 1 - 0.9])


def test_the_state_that_was_given_does_not_change():
    state = start([5.0])
    momentum_step(state, gradient=[2.0], rate=0.1)
    assert state == start([5.0])
