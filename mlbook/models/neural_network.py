"""Chapter 21: a neural network, and its forward and backward passes.

A unit is a weighted sum of its inputs plus a bias, and a layer is several units on the same inputs.
The first layer reads the row, and each later one reads the layer before. Sums of sums would still
be a straight line, so each hidden layer, which is any but the last, bends its sums with an
activation function. The last layer's sums are the outputs: a score for each class, or one number.

Training needs the gradient of the loss for every weight, and backpropagation finds them all at
once. A unit's error is how fast the loss rises with its sum. From the chain rule:

    the gradient of a weight  =  its unit's error * its input
    a hidden unit's error     =  its activation's slope * the sum, over the units that it feeds,
                                 of their error * the weight between

So a forward pass works out every layer's inputs, and a backward pass hands the errors back.
This file is both passes, on plain lists. mlp.py trains a network with them.
"""

from collections.abc import Callable, Sequence
from math import log
from operator import add
from typing import NamedTuple, TypeAlias

from mlbook.algorithms.ch07_linear_algebra import Matrix, Vector
from mlbook.probabilities import softmax
from mlbook.shortcuts.products import dot_products
from mlbook.support.cells import Label

Rows: TypeAlias = Sequence[Vector]  # one vector for each row of a batch
Curve: TypeAlias = Callable[[float], float]
Loss: TypeAlias = Callable[[Vector, Label], tuple[float, list[float]]]


class Layer(NamedTuple):
    """`weights[u][i]` joins input i to unit u, whose bias is `biases[u]`."""

    weights: Sequence[Vector]
    biases: Vector


def relu(total: float) -> float:
    """The rectified linear unit: a sum above 0 passes, and any other becomes 0.

    >>> relu(2.5), relu(-2.5)
    (2.5, 0.0)
    """
    return total if total > 0 else 0.0


def relu_slope(output: float) -> float:
    """The slope of `relu` where it gave this output."""
    return 1.0 if output > 0 else 0.0


def tanh_slope(output: float) -> float:
    """The slope of `tanh`, an S from -1 to 1, where it gave this output."""
    return 1 - output * output


def weighted_sums(layer: Layer, inputs: Rows) -> Matrix:
    """For each row of inputs, each unit's sum: its weights' dot product with them, plus its bias.

    `dot_products(us, vs)` gives `[[dot(u, v) for v in vs] for u in us]`.

    >>> weighted_sums(Layer(weights=[[1, 2], [0, -1]], biases=[10, 0]), [[3, 4]])
    [[21, -4]]
    """
    return [list(map(add, row, layer.biases)) for row in dot_products(inputs, layer.weights)]


def forward(layers: Sequence[Layer], rows: Rows, activate: Curve) -> list[Rows]:
    """The forward pass: a list of each layer's inputs, `rows` first, and lastly the outputs.

    A hidden layer hands on `activate` of each of its `weighted_sums`. The last layer's sums are
    the outputs just as they are.

    >>> forward([Layer([[1], [-1]], [0, 0]), Layer([[-2, 5]], [1])], [[3]], relu)
    [[[3]], [[3, 0.0]], [[-5.0]]]
    """
    signals = [rows]
    for layer in layers[:-1]:
        signals.append([list(map(activate, sums)) for sums in weighted_sums(layer, signals[-1])])
    return [*signals, weighted_sums(layers[-1], signals[-1])]


def squared_loss(outputs: Vector, target: float) -> tuple[float, list[float]]:
    """A regressor's loss on one row, (output - target)^2 / 2, and its one unit's error in a list.

    >>> squared_loss([5.0], target=2.0)
    (4.5, [3.0])
    """
    error = outputs[0] - target
    return error * error / 2, [error]


def cross_entropy(scores: Vector, target: int) -> tuple[float, list[float]]:
    """A classifier's loss on one row, -log(the probability of class `target`), and the errors.

    The probabilities are `softmax(scores)`. Each unit's error is its probability, less 1 for the
    target's. A probability can round to 0, so take the logarithm of at least 1e-300.

    >>> cross_entropy([0, 0], target=1) == (log(2), [0.5, -0.5])
    True
    """
    probabilities = softmax(scores)
    errors = [p - 1 if k == target else p for k, p in enumerate(probabilities)]
    return -log(max(probabilities[target], 1e-300)), errors


def layer_gradient(inputs: Rows, errors: Rows) -> Layer:
    """The gradient of each of a layer's weights and biases, summed over the rows, as a `Layer`.

    For row r, the weight from input i to unit u gets errors[r][u] * inputs[r][i], and the unit's
    bias gets errors[r][u].

    >>> layer_gradient(inputs=[[1, 2], [3, 4]], errors=[[10], [1]])
    Layer(weights=[[13, 24]], biases=[11])
    """
    by_unit, by_input = list(zip(*errors, strict=True)), list(zip(*inputs, strict=True))
    return Layer(dot_products(by_unit, by_input), [sum(own) for own in by_unit])


def pass_back(layer: Layer, inputs: Rows, errors: Rows, slope: Curve) -> Matrix:
    """For each row, the errors of the units before this layer, whose outputs were its `inputs`.

    For row r, earlier unit i's error is slope(inputs[r][i]) times the sum over this layer's units
    u of errors[r][u] * layer.weights[u][i].

    >>> pass_back(Layer([[-2, 5]], [1]), inputs=[[3, 0]], errors=[[10]], slope=relu_slope)
    [[-20.0, 0.0]]
    """
    sums = dot_products(errors, list(zip(*layer.weights, strict=True)))
    return [
        [slope(value) * total for value, total in zip(values, totals, strict=True)]
        for values, totals in zip(inputs, sums, strict=True)
    ]


def backward(
    layers: Sequence[Layer], signals: Sequence[Rows], errors: Rows, slope: Curve
) -> list[Layer]:
    """The backward pass: every layer's `layer_gradient`, in the order of the layers.

    `signals[k]` is layer k's inputs, as `forward` gave them, and `errors` is the last layer's.
    Go from the last layer to the first, getting each earlier layer's errors from `pass_back`.

    >>> layers = [Layer([[1]], [0]), Layer([[-2]], [1])]
    >>> backward(layers, forward(layers, [[3]], relu), errors=[[10]], slope=relu_slope)
    [Layer(weights=[[-60.0]], biases=[-20.0]), Layer(weights=[[30]], biases=[10])]
    """
    gradients = []
    for k in reversed(range(len(layers))):
        gradients.append(layer_gradient(signals[k], errors))
        if k > 0:
            errors = pass_back(layers[k], signals[k], errors, slope)
    return gradients[::-1]


def backpropagate(
    layers: Sequence[Layer],
    rows: Rows,
    targets: Sequence[Label],
    loss: Loss,
    activate: Curve,
    slope: Curve,
) -> tuple[float, list[Layer]]:
    """The rows' mean loss, and its gradient for each layer: `forward`, the loss, then `backward`.

    `loss(outputs, target)` gives one row's loss and errors. Ours is the mean loss, so divide each
    error by the number of rows.

    >>> backpropagate([Layer([[2]], [0])], [[1], [3]], [2, 2], squared_loss, relu, relu_slope)
    (4.0, [Layer(weights=[[6.0]], biases=[2.0])])
    """
    signals = forward(layers, rows, activate)
    losses, errors = zip(*map(loss, signals[-1], targets), strict=True)
    shares = [[error / len(rows) for error in own] for own in errors]
    return sum(losses) / len(rows), backward(layers, signals, shares, slope)
