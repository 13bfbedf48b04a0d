"""Chapter 10: two optimisers, which look for the weights that make a loss lowest.

The gradient of a loss says, for each weight, how fast the loss rises with it. Gradient descent
takes a step the other way, and repeats:

    weights = weights - learning_rate * gradient

Too small a learning rate crawls, and too large a one overshoots. L-BFGS needs no learning rate and
far fewer steps, because it also learns how the loss curves. Each optimiser yields one position
after another, and `follow` decides when to stop.

>>> def bowl(w):  # the loss (w - 3)^2 and its gradient
...     return (w[0] - 3) ** 2, [2 * (w[0] - 3)]
>>> path = gradient_descent(bowl, [0.0], learning_rate=0.25)
>>> [next(path).weights for _ in range(4)]
[[0.0], [1.5], [2.25], [2.625]]
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import isfinite
from operator import sub, truediv
from typing import NamedTuple, TypeAlias

from mlbook.algorithms.ch07_linear_algebra import Vector, add_scaled, dot
from mlbook.support.progress import track

Objective: TypeAlias = Callable[[Vector], tuple[float, list[float]]]  # gives a loss and a gradient

MEMORY = 30  # how many of its last steps L-BFGS remembers
REFRESH = 10  # it measures the Hessian's diagonal once in this many steps


class Position(NamedTuple):
    """Some weights, with the loss and its gradient there."""

    weights: Vector
    loss: float
    gradient: Vector


def gradient_descent(
    objective: Objective, weights: Vector, learning_rate: float
) -> Iterator[Position]:
    """Yield `Position(weights, loss, gradient)` at the start, and after each step, without end.

    `objective(weights)` returns the loss and its gradient. A step takes learning_rate times the
    gradient off the weights.
    """
    while True:
        loss, gradient = objective(weights)
        yield Position(weights, loss, gradient)
        weights = add_scaled(weights, -learning_rate, gradient)


def follow(
    path: Iterator[Position], max_iter: int, has_converged: Callable[[Position], bool]
) -> tuple[Vector, list[float], bool]:
    """The weights that an optimiser reaches, each loss on the way, and whether it converged.

    It stops after `max_iter` steps at most, and sooner if the next loss would overflow.
    """
    here = next(path)
    losses = [here.loss]
    for _ in track(range(max_iter), max_iter, "lowering the loss"):
        if has_converged(here):
            return here.weights, losses, True
        there = next(path, None)
        if there is None or not isfinite(there.loss):
            break
        here = there
        losses.append(here.loss)
    return here.weights, losses, has_converged(here)


def lbfgs(
    objective: Objective, weights: Vector, hessian_diagonal: Callable[[Vector], Vector]
) -> Iterator[Position]:
    """Yield positions as `gradient_descent` does, until no step lowers the loss any more.

    The Hessian is the matrix of how fast each part of the gradient changes with each weight.
    Newton's method divides the gradient by it, which leads straight to the bottom of a bowl, but
    the whole matrix is costly. L-BFGS estimates it from its diagonal, and from how the gradient
    changed over the last few steps. The loss must be convex, that is, shaped like a bowl.
    """
    history: deque[tuple[Vector, Vector, float]] = deque(maxlen=MEMORY)
    here = Position(weights, *objective(weights))
    for steps in count():
        yield here
        if steps % REFRESH == 0:
            diagonal = [entry or 1.0 for entry in hessian_diagonal(here.weights)]
        there = line_search(objective, here, newton_step(here.gradient, history, diagonal))
        if there is None:
            return
        step = list(map(sub, there.weights, here.weights))
        change = list(map(sub, there.gradient, here.gradient))
        if (curvature := dot(step, change)) > 0:
            history.append((step, change, curvature))
        here = there


def newton_step(
    gradient: Vector, history: Sequence[tuple[Vector, Vector, float]], diagonal: Vector
) -> list[float]:
    """Minus the gradient, divided by the estimated Hessian. This is the "two-loop recursion".

    `history` holds, oldest first, each step, the change that it made in the gradient, and the dot
    product of the two. The first loop takes out of the gradient what those changes account for.
    The rest is divided by the diagonal, and the second loop puts the matching steps back.

    >>> newton_step([6.0], history=[([1.0], [2.0], 2.0)], diagonal=[1.0])
    [-3.0]
    """
    result, amounts = [-slope for slope in gradient], []
    for step, change, curvature in reversed(history):
        amounts.append(dot(step, result) / curvature)
        result = add_scaled(result, -amounts[-1], change)
    scale = 1.0
    if history:  # the latest step shows how far the diagonal alone is out
        _, change, curvature = history[-1]
        scale = curvature / (dot(change, list(map(truediv, change, diagonal))) or curvature)
    result = [scale * value / entry for value, entry in zip(result, diagonal, strict=True)]
    for step, change, curvature in history:
        result = add_scaled(result, amounts.pop() - dot(change, result) / curvature, step)
    return result


def line_search(objective: Objective, here: Position, step: Vector) -> Position | None:
    """Take the step, or half of it, or a quarter: the first that lowers the loss. None if none do.

    The loss must fall by a little of what the gradient promised (Armijo's rule). Rounding can hide
    so small a fall, so it is also enough that the ground still slopes down where the step ends.
    """
    slope, share = dot(here.gradient, step), 1.0
    while slope < 0 and isfinite(slope):
        weights = add_scaled(here.weights, share, step)
        if weights == here.weights:
            break
        loss, gradient = objective(weights)
        if loss < here.loss + 1e-4 * share * slope or dot(gradient, step) <= 0:
            return Position(weights, loss, gradient)
        share /= 2
    return None
