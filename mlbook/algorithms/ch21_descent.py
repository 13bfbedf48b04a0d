"""Chapter 21: a step against the gradient, with momentum or with Adam.

The gradient of a few dozen rows is a rough guide to that of all the rows. Momentum and Adam both
smooth it by remembering the gradients so far.
"""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple, TypeAlias

from .ch07_linear_algebra import Vector, add_scaled

MOMENTUM = 0.9  # the share of the remembered gradients that lasts from one step to the next
SQUARE_MOMENTUM = 0.999  # the same, for Adam's squares
EPSILON = 1e-8  # keeps Adam from dividing by 0


class State(NamedTuple):
    """The weights, what is remembered of each one's gradients and their squares, and the steps."""

    weights: Vector
    velocity: Vector
    squares: Vector
    steps: int


Update: TypeAlias = Callable[[State, Vector, float], State]


def start(weights: Vector) -> State:
    """The state before the first step, with nothing to remember."""
    return State(weights, [0.0] * len(weights), [0.0] * len(weights), 0)


def momentum_step(state: State, gradient: Vector, rate: float) -> State:
    """The state one step later. Like a rolling ball, each weight keeps most of its speed.

        velocity = MOMENTUM * velocity + gradient
        weight = weight - rate * velocity

    The squares are Adam's, and stay as they are.

    >>> momentum_step(State([5.0], [10.0], [0.0], 1), gradient=[1.0], rate=0.1)
    State(weights=[4.0], velocity=[10.0], squares=[0.0], steps=2)
    """
    velocity = add_scaled(gradient, MOMENTUM, state.velocity)
    weights = add_scaled(state.weights, -rate, velocity)
    return State(weights, velocity, state.squares, state.steps + 1)


def adam_step(state: State, gradient: Vector, rate: float) -> State:
    """The state one step later. Adam divides each weight's step by its gradients' usual size.

        steps = steps + 1
        velocity = MOMENTUM * velocity + (1 - MOMENTUM) * gradient
        squares = SQUARE_MOMENTUM * squares + (1 - SQUARE_MOMENTUM) * gradient**2
        size = rate * sqrt(1 - SQUARE_MOMENTUM**steps) / (1 - MOMENTUM**steps)
        weight = weight - size * velocity / (sqrt(squares) + EPSILON)

    Both averages start at 0, so at first they are too small. The factor in `size` makes up for it.

    >>> [round(w, 6) for w in adam_step(start([5.0, 5.0]), [1000.0, -1.0], rate=0.1).weights]
    [4.9, 5.1]
    """
    steps = state.steps + 1
    new, new_square = 1 - MOMENTUM, 1 - SQUARE_MOMENTUM
    velocity = [MOMENTUM * v + new * g for v, g in zip(state.velocity, gradient)]
    squares = [SQUARE_MOMENTUM * s + new_square * g * g for s, g in zip(state.squares, gradient)]
    size = rate * sqrt(1 - SQUARE_MOMENTUM**steps) / (1 - MOMENTUM**steps)
    weights = [
        w - size * v / (sqrt(s) + EPSILON) for w, v, s in zip(state.weights, velocity, squares)
    ]
    return State(weights, velocity, squares, steps)
