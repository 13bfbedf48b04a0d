"""The exercises of chapter 21, in the order to write them, with their random inputs."""

from itertools import pairwise
from math import tanh
from typing import Any

from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.algorithms.ch21_descent import State, adam_step, momentum_step, start
from mlbook.algorithms.ch21_network import (
    Layer,
    Rows,
    backpropagate,
    backward,
    dot_products,
    forward,
    layer_gradient,
    pass_back,
    relu,
    relu_slope,
    tanh_slope,
    weighted_sums,
)
from mlbook.algorithms.ch21_training import cross_entropy, run_epoch, squared_loss
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise, Formula

SMALL = [-2, -1, -0.5, 0, 0.25, 0.5, 1, 1, 2, 3]  # so that sums stay small from layer to layer
ACTIVATIONS = [(relu, relu_slope), (tanh, tanh_slope)]
RATES = [0.1, 0.5, 1, 0.01]


def vectors(draw: Draw, n: int, length: int) -> Rows:
    """Lists or, as in training, tuples."""
    kind = draw.choice([list, tuple])
    made: Rows = kind(kind(draw.choices(SMALL, k=length)) for _ in range(n))
    return made


def layer_of(draw: Draw, inputs: int, units: int) -> Layer:
    return Layer(vectors(draw, units, inputs), *vectors(draw, 1, units))


def network(draw: Draw, outputs: int) -> tuple[list[Layer], Rows]:
    """Up to four layers, and a batch of rows for them."""
    sizes = [*(draw.width() for _ in range(draw.width())), outputs]
    layers = [layer_of(draw, inputs, units) for inputs, units in pairwise(sizes)]
    return layers, vectors(draw, draw.width(), sizes[0])


def maybe_products(draw: Draw) -> dict[str, Any]:
    return draw.maybe(products=[dot_products])


def weighted_sums_inputs(draw: Draw) -> Call:
    inputs = draw.width()
    layer, rows = layer_of(draw, inputs, draw.width()), vectors(draw, draw.width(), inputs)
    return Call(weighted_sums, layer, rows, **maybe_products(draw))


def forward_inputs(draw: Draw) -> Call:
    layers, rows = network(draw, draw.width())
    return Call(forward, layers, rows, draw.choice([relu, tanh]), **maybe_products(draw))


def cross_entropy_inputs(draw: Draw) -> Call:
    """The scores may be huge, or so far apart that a probability rounds to 0."""
    shift, scale = draw.choice([(0, 1), (0, 1), (0, 1), (1000, 1), (-1000, 1), (0, 200)])
    scores = [shift + scale * score for score in draw.numbers(draw.width() + 1)]
    return Call(cross_entropy, scores, target=draw.randrange(len(scores)))


def layer_gradient_inputs(draw: Draw) -> Call:
    n = draw.width()
    inputs, errors = vectors(draw, n, draw.width()), vectors(draw, n, draw.width())
    return Call(layer_gradient, inputs, errors, **maybe_products(draw))


def pass_back_inputs(draw: Draw) -> Call:
    n, before, units = draw.width(), draw.width(), draw.width()
    activate, slope = draw.choice(ACTIVATIONS)
    inputs = [[round(activate(total), 2) for total in row] for row in vectors(draw, n, before)]
    layer, errors = layer_of(draw, before, units), vectors(draw, n, units)
    return Call(pass_back, layer, inputs, errors, slope, **maybe_products(draw))


def backward_inputs(draw: Draw) -> Call:
    outputs = draw.width()
    layers, rows = network(draw, outputs)
    activate, slope = draw.choice(ACTIVATIONS)
    signals, errors = forward(layers, rows, activate), vectors(draw, len(rows), outputs)
    return Call(backward, layers, signals, errors, slope, **maybe_products(draw))


def backpropagate_inputs(draw: Draw) -> Call:
    """A network with one output is a regressor, and any other is a classifier."""
    outputs = draw.width()
    layers, rows = network(draw, outputs)
    loss = squared_loss if outputs == 1 else cross_entropy
    targets = tuple(draw.choices(SMALL if outputs == 1 else range(outputs), k=len(rows)))
    curves = draw.choice(ACTIVATIONS)
    return Call(backpropagate, layers, rows, targets, loss, *curves, **maybe_products(draw))


def state_of(draw: Draw, n: int) -> State:
    """That of n weights, at the start or after some steps."""
    if draw.random() < 0.4:
        return start(draw.numbers(n))
    return State(draw.numbers(n), draw.numbers(n), draw.weights(n), draw.choice([1, 2, 9, 500]))


def step_arguments(draw: Draw) -> tuple[State, list[float], float]:
    """Some gradients are so small that Adam's EPSILON counts."""
    gradient = [draw.choice([value, value, value, 1e-7]) for value in draw.numbers(draw.width())]
    return state_of(draw, len(gradient)), gradient, draw.choice(RATES)


def toward_batch(weights: Vector, batch: Vector) -> tuple[float, Vector]:
    """An objective that pulls every weight toward the numbers of the batch."""
    losses = [sum((weight - value) ** 2 / 2 for weight in weights) for value in batch]
    return mean(losses), [weight - mean(batch) for weight in weights]


def run_epoch_inputs(draw: Draw) -> Call:
    batches = [draw.numbers(draw.width()) for _ in range(draw.size)]
    state, update = state_of(draw, draw.width()), draw.choice([momentum_step, adam_step])
    return Call(run_epoch, state, batches, toward_batch, update, draw.choice(RATES))


EXERCISES = [
    Exercise(
        weighted_sums,
        tests="test_01_weighted_sums.py",
        hint="products(inputs, layer.weights) has a list for each row. Add the biases to each.",
        inputs=weighted_sums_inputs,
        mistakes=[("list(map(add, row, layer.biases))", "list(row)")],
        may_ignore=["products"],
    ),
    Exercise(
        relu,
        tests="test_02_relu.py",
        hint="It is the larger of the sum and 0.",
        inputs=lambda draw: Call(relu, draw.number()),
        mistakes=[("else 0.0", "else total")],
    ),
    Exercise(
        forward,
        tests="test_03_forward.py",
        hint=(
            "Start a list with the rows. Each layer reads the list's last entry and adds its "
            "own, activated unless it is the last layer."
        ),
        inputs=forward_inputs,
        mistakes=[("list(map(activate, row))", "list(row)")],
        test_first=(
            "Make two layers, such as Layer(weights=[[1], [-1]], biases=[0, 0]) and one with two "
            "inputs. Work out every signal by hand, with a hidden sum that is below 0."
        ),
        may_ignore=["products"],
    ),
    Exercise(
        squared_loss,
        tests="test_04_squared_loss.py",
        hint="The error is outputs[0] - target. Square it by multiplying it by itself.",
        inputs=lambda draw: Call(squared_loss, draw.numbers(1), draw.number()),
        mistakes=[("error * error / 2", "error * error")],
    ),
    Exercise(
        cross_entropy,
        tests="test_05_cross_entropy.py",
        hint="Call softmax once, and use its probabilities for both the loss and the errors.",
        inputs=cross_entropy_inputs,
        mistakes=[("else p for", "else 0.0 for")],
    ),
    Exercise(
        layer_gradient,
        tests="test_06_layer_gradient.py",
        hint=(
            "zip(*errors) gives each unit's errors over the rows, and zip(*inputs) each input's "
            "values. The weights' gradient is their products."
        ),
        inputs=layer_gradient_inputs,
        mistakes=[("sum(own)", "own[0]"), ("sum(own)", "own[-1]")],
        test_first=(
            "Work out the gradient of one unit's weights and bias, for a batch of two rows whose "
            "errors differ."
        ),
        may_ignore=["products"],
    ),
    Exercise(
        pass_back,
        tests="test_07_pass_back.py",
        hint=(
            "zip(*layer.weights) gives the weights that leave each earlier unit. Take their "
            "products with the errors, then multiply by the slopes."
        ),
        inputs=pass_back_inputs,
        mistakes=[("slope(value) * total", "total")],
        may_ignore=["products"],
    ),
    Exercise(
        backward,
        tests="test_08_backward.py",
        hint=(
            "Count k down from the last layer. Take its gradient, replace the errors by "
            "pass_back's, and reverse the list at the end."
        ),
        inputs=backward_inputs,
        mistakes=[("gradients[::-1]", "gradients")],
        may_ignore=["products"],
    ),
    Exercise(
        backpropagate,
        tests="test_09_backpropagate.py",
        hint=(
            "The outputs are the last of forward's signals. Call the loss on each row. Ours is "
            "the mean loss, so give backward each error divided by the number of rows."
        ),
        inputs=backpropagate_inputs,
        mistakes=[("error / len(rows)", "error")],
        test_first=(
            "Take one unit, [Layer([[2]], [0])], and two rows. Work out the mean loss and its "
            "gradient by hand, with squared_loss, relu and relu_slope."
        ),
        may_ignore=["products"],
    ),
    Exercise(
        momentum_step,
        tests="test_10_momentum.py",
        hint=(
            "Make the list of new velocities first, and move the weights by those. The squares "
            "stay as they are, and the steps go up by one."
        ),
        inputs=lambda draw: Call(momentum_step, *step_arguments(draw)),
        mistakes=[("gradient, MOMENTUM,", "gradient, 0,")],
    ),
    Exercise(
        adam_step,
        tests="test_11_adam.py",
        hint=(
            "Follow the five lines in order: steps and size are single numbers, and the other "
            "three are lists."
        ),
        inputs=lambda draw: Call(adam_step, *step_arguments(draw)),
        mistakes=[("rate * sqrt(1 - SQUARE_MOMENTUM**steps) / (1 - MOMENTUM**steps)", "rate")],
    ),
    Exercise(
        run_epoch,
        tests="test_12_training.py",
        hint=(
            "Loop over the batches, replacing the state each time. Keep totals of loss * "
            "len(batch) and of the rows."
        ),
        inputs=run_epoch_inputs,
        mistakes=[("total + loss * len(batch), rows + len(batch)", "total + loss, rows + 1")],
    ),
]

FORMULAS = [
    Formula(relu_slope, ("else 0.0", "else 1.0")),
    Formula(tanh_slope, ("1 - output * output", "1 - output")),
]
