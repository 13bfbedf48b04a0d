"""Chapter 10, further reading: L-BFGS, which needs no learning rate and far fewer steps.

The Hessian is the matrix of how fast each part of the gradient changes with each weight. Newton's
method divides the gradient by it, which leads straight to the bottom of a bowl, but the whole
matrix is costly. L-BFGS estimates it from its diagonal, and from how the gradient changed over the
last few steps. The loss must be convex, that is, shaped like a bowl.

>>> def bowl(w):
...     return Position(w, (w[0] - 3) ** 2, [2 * (w[0] - 3)])
>>> [here.weights for here in lbfgs(bowl, [0.0], hessian_diagonal=lambda w: [2])]
[[0.0], [3.0]]
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import isfinite
from operator import sub, truediv

from .ch07_linear_algebra import Vector, add_scaled, dot
from .ch10_logistic import Objective, Position

MEMORY = 30  # how many of its last steps L-BFGS remembers
REFRESH = 10  # it measures the Hessian's diagonal once in this many steps


def lbfgs(
    loss: Objective, weights: Vector, hessian_diagonal: Callable[[Vector], Vector]
) -> Iterator[Position]:
    """Yield positions as `gradient_descent` does, until no step lowers the loss any more."""
    history: deque[tuple[Vector, Vector, float]] = deque(maxlen=MEMORY)
    here = loss(weights)
    for steps in count():
        yield here
        if steps % REFRESH == 0:
            diagonal = [entry or 1.0 for entry in hessian_diagonal(here.weights)]
        there = line_search(loss, here, newton_step(here.gradient, history, diagonal))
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


def line_search(loss: Objective, here: Position, step: Vector) -> Position | None:
    """Take the step, or half of it, or a quarter: the first that lowers the loss. None if none do.

    The loss must fall by a little of what the gradient promised (Armijo's rule). Rounding can hide
    so small a fall, so it is also enough that the ground still slopes down where the step ends.
    """
    slope, share = dot(here.gradient, step), 1.0
    while slope < 0 and isfinite(slope):
        weights = add_scaled(here.weights, share, step)
        if weights == here.weights:
            break
        there = loss(weights)
        if there.loss < here.loss + 1e-4 * share * slope or dot(there.gradient, step) <= 0:
            return there
        share /= 2
    return None
