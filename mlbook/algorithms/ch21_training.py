"""Chapter 21: training a network, by mini-batch gradient descent.

Start from small random weights. Each epoch shuffles the rows, cuts them into batches, and takes a
step against each batch's gradient. So one pass over the rows buys many steps, and not just one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from math import log, sqrt
from random import Random
from typing import Any, TypeAlias

from .ch07_linear_algebra import Vector
from .ch10_logistic import softmax
from .ch16_perceptron import in_random_order
from .ch21_descent import State, Update, start
from .ch21_network import Layer, Rows

Batch: TypeAlias = Sequence[Any]  # some of the training examples
Objective: TypeAlias = Callable[[Vector, Batch], tuple[float, Vector]]
Backpropagate: TypeAlias = Callable[[list[Layer], Rows, Sequence[Any]], tuple[float, list[Layer]]]


def squared_loss(outputs: Vector, target: float) -> tuple[float, list[float]]:
    """A regressor's loss on one row, (output - target)**2 / 2, and its one unit's error in a list.

    >>> squared_loss([5.0], target=2.0)
    (4.5, [3.0])
    """
    error = outputs[0] - target
    return error * error / 2, [error]


def cross_entropy(scores: Vector, target: int) -> tuple[float, list[float]]:
    """A classifier's loss on one row, -log(softmax(scores)[target]), and its units' errors.

    Each error is the class's probability, less 1 for the target's. In the logarithm, a probability
    counts as at least 1e-300.

    >>> cross_entropy([0, 0], target=1) == (log(2), [0.5, -0.5])
    True
    """
    probabilities = softmax(scores)
    errors = [p - 1 if k == target else p for k, p in enumerate(probabilities)]
    return -log(max(probabilities[target], 1e-300)), errors


def random_layer(inputs: int, units: int, rng: Random) -> Layer:
    """Small random weights, by Glorot's rule. Units that started alike would stay alike."""
    bound = sqrt(6 / (inputs + units))
    draws = [[bound * (2 * rng.random() - 1) for _ in range(inputs + 1)] for _ in range(units)]
    return Layer([own[1:] for own in draws], [own[0] for own in draws])


def flatten(layers: Iterable[Layer]) -> list[float]:
    """All the weights and biases as one list, which is how a step takes them."""
    return list(chain.from_iterable(part for w, b in layers for part in (*w, b)))


def unflatten(values: Iterable[float], sizes: Sequence[int]) -> list[Layer]:
    """The layers again. `sizes` is the number of columns, and then of each layer's units.

    >>> unflatten([1, 2, 3], sizes=[2, 1])
    [Layer(weights=((1, 2),), biases=(3,))]
    """
    rest = iter(values)
    return [
        Layer(tuple(tuple(islice(rest, inputs)) for _ in range(units)), tuple(islice(rest, units)))
        for inputs, units in pairwise(sizes)
    ]


def run_epoch(
    state: State, batches: Iterable[Batch], objective: Objective, update: Update, rate: float
) -> tuple[State, float]:
    """The state after one step on each batch in turn, and the mean loss of a row on the way.

    `objective(weights, batch)` is the batch's mean loss and its gradient, and
    `update(state, gradient, rate)` is the step.
    """
    total, rows = 0.0, 0
    for batch in batches:
        loss, gradient = objective(state.weights, batch)
        state = update(state, gradient, rate)
        total, rows = total + loss * len(batch), rows + len(batch)
    return state, total / rows


def train(
    examples: Sequence[tuple[Vector, Any]],
    sizes: Sequence[int],
    backpropagate: Backpropagate,
    update: Update,
    rate: float,
    batch_size: int,
    rng: Random,
) -> Iterator[tuple[list[Layer], float]]:
    """The layers and the loss after each epoch, for as many epochs as you take.

    An example is a row and its target. `backpropagate` has been given its loss and activation.
    """

    def objective(weights: Vector, batch: Batch) -> tuple[float, Vector]:
        rows, targets = zip(*batch)
        loss, gradients = backpropagate(unflatten(weights, sizes), rows, targets)
        return loss, flatten(gradients)

    state = start(flatten(random_layer(inputs, units, rng) for inputs, units in pairwise(sizes)))
    while True:
        order = in_random_order(examples, rng)
        batches = [order[i : i + batch_size] for i in range(0, len(order), batch_size)]
        state, loss = run_epoch(state, batches, objective, update, rate)
        yield unflatten(state.weights, sizes), loss
