"""Chapter 21: a neural network, and its forward and backward passes.

A unit is a weighted sum of its inputs plus a bias, and a layer is several units on the same inputs.
The first layer reads the row, and each later one reads the layer before. Sums of sums would still
be a straight line, so each hidden layer, which is any but the last, bends its sums with an
activation function. The last layer's sums are the outputs: a score for each class, or one number.

Training needs the gradient of the loss for every weight. A unit's error is how fast the loss rises
with its sum, and backpropagation hands the errors back from layer to layer, by the chain rule.
Both passes take a batch of rows at once, so nearly all of their work is `dot_products`.
"""

from collections.abc import Callable, Sequence
from operator import add
from typing import Any, NamedTuple, TypeAlias

from .ch07_linear_algebra import Matrix, Vector, dot

Rows: TypeAlias = Sequence[Vector]  # one vector for each row of a batch
Curve: TypeAlias = Callable[[float], float]
Loss: TypeAlias = Callable[[Vector, Any], tuple[float, Vector]]  # gives a row's loss and errors
Products: TypeAlias = Callable[[Rows, Rows], Matrix]


class Layer(NamedTuple):
    """`weights[u][i]` joins input i to unit u, whose bias is `biases[u]`."""

    weights: Sequence[Vector]
    biases: Vector


def dot_products(us: Rows, vs: Rows) -> Matrix:
    """Each of `us` with each of `vs`: a matrix product."""
    return [[dot(u, v) for v in vs] for u in us]


def relu(total: float) -> float:
    """The rectified linear unit: a sum above 0 passes, and any other becomes 0."""
    return total if total > 0 else 0.0


def relu_slope(output: float) -> float:
    """The slope of `relu` where it gave this output."""
    return 1.0 if output > 0 else 0.0


def tanh_slope(output: float) -> float:
    """The slope of math's `tanh`, an S from -1 to 1, where it gave this output."""
    return 1 - output * output


def weighted_sums(layer: Layer, inputs: Rows, products: Products = dot_products) -> Matrix:
    """For each row of inputs, each unit's sum: dot(its weights, the row) + its bias.

    >>> weighted_sums(Layer(weights=[[1, 2], [0, -1]], biases=[10, 0]), [[3, 4]])
    [[21, -4]]
    """
    return [list(map(add, row, layer.biases)) for row in products(inputs, layer.weights)]


def forward(
    layers: Sequence[Layer], rows: Rows, activate: Curve, products: Products = dot_products
) -> list[Rows]:
    """The forward pass: each layer's inputs, `rows` first, and then the last layer's plain sums.

    >>> forward([Layer([[1], [-1]], [0, 0]), Layer([[-2, 5]], [1])], [[3]], relu)
    [[[3]], [[3, 0.0]], [[-5.0]]]
    """
    signals = [rows]
    for layer in layers[:-1]:
        sums = weighted_sums(layer, signals[-1], products)
        signals.append([list(map(activate, row)) for row in sums])
    return [*signals, weighted_sums(layers[-1], signals[-1], products)]


def layer_gradient(inputs: Rows, errors: Rows, products: Products = dot_products) -> Layer:
    """A weight's gradient is its unit's error times its input, and a bias's is just the error.

    Both are summed over the rows.

    >>> layer_gradient(inputs=[[1, 2], [3, 4]], errors=[[10], [1]])
    Layer(weights=[[13, 24]], biases=[11])
    """
    by_unit, by_input = list(zip(*errors)), list(zip(*inputs))
    return Layer(products(by_unit, by_input), [sum(own) for own in by_unit])


def pass_back(
    layer: Layer, inputs: Rows, errors: Rows, slope: Curve, products: Products = dot_products
) -> Matrix:
    """For each row, the errors of the units before this layer, whose outputs were its `inputs`.

    Each is slope(its output) * dot(the weights that leave it, the errors of the units they reach).

    >>> pass_back(Layer([[-2, 5]], [1]), inputs=[[3, 0]], errors=[[10]], slope=relu_slope)
    [[-20.0, 0.0]]
    """
    sums = products(errors, list(zip(*layer.weights)))
    return [
        [slope(value) * total for value, total in zip(values, totals)]
        for values, totals in zip(inputs, sums)
    ]


def backward(
    layers: Sequence[Layer],
    signals: Sequence[Rows],
    errors: Rows,
    slope: Curve,
    products: Products = dot_products,
) -> list[Layer]:
    """The backward pass: each layer's gradient, from `forward`'s signals and the outputs' errors.

    >>> layers = [Layer([[1]], [0]), Layer([[-2]], [1])]
    >>> backward(layers, forward(layers, [[3]], relu), errors=[[10]], slope=relu_slope)
    [Layer(weights=[[-60.0]], biases=[-20.0]), Layer(weights=[[30]], biases=[10])]
    """
    gradients = []
    for k in reversed(range(len(layers))):
        gradients.append(layer_gradient(signals[k], errors, products))
        if k > 0:
            errors = pass_back(layers[k], signals[k], errors, slope, products)
    return gradients[::-1]


def backpropagate(
    layers: Sequence[Layer],
    rows: Rows,
    targets: Sequence[Any],
    loss: Loss,
    activate: Curve,
    slope: Curve,
    products: Products = dot_products,
) -> tuple[float, list[Layer]]:
    """The rows' mean loss, and its gradient. `loss(outputs, target)` is one row's loss and errors.

    >>> def squared(outputs, target):
    ...     return (outputs[0] - target) ** 2 / 2, [outputs[0] - target]
    >>> backpropagate([Layer([[2]], [0])], [[1], [3]], [2, 2], squared, relu, relu_slope)
    (4.0, [Layer(weights=[[6.0]], biases=[2.0])])
    """
    signals = forward(layers, rows, activate, products)
    losses, errors = zip(*map(loss, signals[-1], targets))
    shares = [[error / len(rows) for error in own] for own in errors]
    return sum(losses) / len(rows), backward(layers, signals, shares, slope, products)
