"""Chapter 10: gradient descent with momentum.

The gradient of a loss says, for each weight, how fast the loss rises with it. So step the other
way, and repeat. Momentum keeps most of the previous step too, which builds up speed along a long,
shallow valley. The step size tunes itself: it grows a little after each success, and a step that
would raise the loss is dropped, along with the momentum.

>>> def bowl(w):  # the loss (w - 3)^2 and its gradient
...     return (w[0] - 3) ** 2, [2 * (w[0] - 3)]
>>> round(descend(bowl, size=1, max_iter=500, tol=1e-9).weights[0], 6)
3.0
"""

from collections.abc import Callable, Sequence
from operator import add
from typing import NamedTuple, TypeAlias

from mlbook.support.progress import track

Objective: TypeAlias = Callable[[Sequence[float]], tuple[float, list[float]]]

MOMENTUM = 0.98
GROWTH = 1.03
SHRINKAGE = 0.75


class Descent(NamedTuple):
    """The weights reached, the loss at the start and after each epoch, and whether it settled."""

    weights: list[float]
    losses: list[float]
    converged: bool


def next_step(step: Sequence[float], gradient: Sequence[float], rate: float) -> list[float]:
    """MOMENTUM * the previous step - rate * the gradient, for each weight.

    >>> next_step([0, 0], [4, -2], rate=0.5)
    [-2.0, 1.0]
    """
    return [MOMENTUM * s - rate * g for s, g in zip(step, gradient, strict=True)]


def descend(objective: Objective, size: int, max_iter: int, tol: float) -> Descent:
    """Start from zeros, and stop when no part of the gradient is steeper than `tol`."""
    weights = step = at_rest = [0.0] * size
    rate = 1.0
    loss, gradient = objective(weights)
    losses = [loss]
    for _ in track(range(max_iter), max_iter, "gradient descent"):
        if max(map(abs, gradient)) <= tol:
            break
        step = next_step(step, gradient, rate)
        trial = list(map(add, weights, step))
        trial_loss, trial_gradient = objective(trial)
        if trial_loss <= loss:
            weights, loss, gradient, rate = trial, trial_loss, trial_gradient, rate * GROWTH
        else:
            step, rate = at_rest, rate * SHRINKAGE
        losses.append(loss)
    return Descent(weights, losses, converged=max(map(abs, gradient)) <= tol)
