"""Chapter 21: mini-batch gradient descent, with momentum or with Adam.

The gradient says how fast the loss rises with each weight, so a small step against it lowers the
loss. Working it out on all the rows buys one step for each pass over them. A mini-batch of a few
dozen rows gives a rougher gradient, but many steps for each pass, or epoch. Momentum and Adam both
smooth out that roughness by remembering the gradients so far.

>>> state = start([5.0])
>>> for _ in range(200):  # the loss w^2 has the gradient 2w
...     state = momentum_step(state, [2 * state.weights[0]], rate=0.1)
>>> abs(state.weights[0]) < 0.001
True
"""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias

MOMENTUM = 0.9  # the share of the remembered gradients that lasts from one step to the next
SQUARE_MOMENTUM = 0.999  # the same, for Adam's squares
EPSILON = 1e-8  # keeps Adam from dividing by 0


class State(NamedTuple):
    """The weights, what is remembered of each one's gradients and their squares, and the steps."""

    weights: list[float]
    velocity: list[float]
    squares: list[float]
    steps: int


Batch: TypeAlias = Sequence[int]  # the positions of some training rows
Objective: TypeAlias = Callable[[list[float], Batch], tuple[float, list[float]]]
Update: TypeAlias = Callable[[State, Sequence[float], float], State]


def start(weights: list[float]) -> State:
    """The state before the first step, with nothing to remember."""
    return State(weights, [0.0] * len(weights), [0.0] * len(weights), 0)


def momentum_step(state: State, gradient: Sequence[float], rate: float) -> State:
    """The `State` one step later. Like a rolling ball, each weight keeps most of its speed.

        velocity = MOMENTUM * velocity + gradient
        weight   = weight - rate * velocity

    `squares` stays as it is, and `steps` goes up by one.

    >>> momentum_step(State([5.0], [10.0], [0.0], 1), gradient=[1.0], rate=0.1)
    State(weights=[4.0], velocity=[10.0], squares=[0.0], steps=2)
    """
    velocity = [MOMENTUM * v + g for v, g in zip(state.velocity, gradient, strict=True)]
    weights = [w - rate * v for w, v in zip(state.weights, velocity, strict=True)]
    return State(weights, velocity, state.squares, state.steps + 1)


def adam_step(state: State, gradient: Sequence[float], rate: float) -> State:
    """The `State` one step later. Adam divides each weight's step by its gradients' usual size.

        steps    = steps + 1
        velocity = MOMENTUM * velocity + (1 - MOMENTUM) * gradient
        squares  = SQUARE_MOMENTUM * squares + (1 - SQUARE_MOMENTUM) * gradient^2
        size     = rate * sqrt(1 - SQUARE_MOMENTUM^steps) / (1 - MOMENTUM^steps)
        weight   = weight - size * velocity / (sqrt(squares) + EPSILON)

    Both averages start at 0, so at first they are too small. The factor in `size` makes up for it.
    `sqrt` is math's square root.

    >>> [round(w, 6) for w in adam_step(start([5.0, 5.0]), [1000.0, -1.0], rate=0.1).weights]
    [4.9, 5.1]
    """
    steps = state.steps + 1
    new, new_square = 1 - MOMENTUM, 1 - SQUARE_MOMENTUM
    velocity = [MOMENTUM * v + new * g for v, g in zip(state.velocity, gradient, strict=True)]
    squares = [
        SQUARE_MOMENTUM * s + new_square * g * g
        for s, g in zip(state.squares, gradient, strict=True)
    ]
    size = rate * sqrt(1 - SQUARE_MOMENTUM**steps) / (1 - MOMENTUM**steps)
    weights = [
        w - size * v / (sqrt(s) + EPSILON)
        for w, v, s in zip(state.weights, velocity, squares, strict=True)
    ]
    return State(weights, velocity, squares, steps)


UPDATES: dict[str, Update] = {"adam": adam_step, "momentum": momentum_step}


def run_epoch(
    state: State, batches: Iterable[Batch], objective: Objective, update: Update, rate: float
) -> tuple[State, float]:
    """The state after one step on each batch in turn, and the mean loss of a row on the way.

    `objective(state.weights, batch)` gives the batch's mean loss and its gradient, and
    `update(state, gradient, rate)` takes the step. In the mean, a batch counts by its length.

    >>> state, loss = run_epoch(start([3.0]), [[0]], lambda w, _: (9.0, [6.0]), momentum_step, 0.25)
    >>> state.weights, loss
    ([1.5], 9.0)
    """
    total, rows = 0.0, 0
    for batch in batches:
        loss, gradient = objective(state.weights, batch)
        state = update(state, gradient, rate)
        total, rows = total + loss * len(batch), rows + len(batch)
    return state, total / rows
