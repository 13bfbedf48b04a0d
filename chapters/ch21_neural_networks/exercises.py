"""The exercises of chapter 21, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch21_descent import adam_step, momentum_step
from mlbook.algorithms.ch21_network import (
    backpropagate,
    backward,
    forward,
    layer_gradient,
    pass_back,
    relu,
    relu_slope,
    tanh_slope,
    weighted_sums,
)
from mlbook.algorithms.ch21_training import cross_entropy, run_epoch, squared_loss
from mlbook.apps.practice.exercises import Exercise, Formula

EXERCISES = [
    Exercise(
        weighted_sums,
        tests="test_01_weighted_sums.py",
        hint="products(inputs, layer.weights) has a list for each row. Add the biases to each.",
        inputs=NotImplemented,
        mistakes=[("list(map(add, row, layer.biases))", "list(row)")],
    ),
    Exercise(
        relu,
        tests="test_02_relu.py",
        hint="It is the larger of the sum and 0.",
        inputs=NotImplemented,
        mistakes=[("else 0.0", "else total")],
    ),
    Exercise(
        forward,
        tests="test_03_forward.py",
        hint=(
            "Start a list with the rows. Each layer reads the list's last entry and adds its "
            "own, activated unless it is the last layer."
        ),
        inputs=NotImplemented,
        mistakes=[("list(map(activate, row))", "list(row)")],
    ),
    Exercise(
        squared_loss,
        tests="test_04_squared_loss.py",
        hint="The error is outputs[0] - target. Square it by multiplying it by itself.",
        inputs=NotImplemented,
        mistakes=[("error * error / 2", "error * error")],
    ),
    Exercise(
        cross_entropy,
        tests="test_05_cross_entropy.py",
        hint="Call softmax once, and use its probabilities for both the loss and the errors.",
        inputs=NotImplemented,
        mistakes=[("else p for", "else 0.0 for")],
    ),
    Exercise(
        layer_gradient,
        tests="test_06_layer_gradient.py",
        hint=(
            "zip(*errors) gives each unit's errors over the rows, and zip(*inputs) each input's "
            "values. The weights' gradient is their products."
        ),
        inputs=NotImplemented,
        mistakes=[("sum(own)", "own[0]"), ("sum(own)", "own[-1]")],
        test_first="Pin that every row of a batch has its say in the gradient of a bias.",
    ),
    Exercise(
        pass_back,
        tests="test_07_pass_back.py",
        hint=(
            "zip(*layer.weights) gives the weights that leave each earlier unit. Take their "
            "products with the errors, then multiply by the slopes."
        ),
        inputs=NotImplemented,
        mistakes=[("slope(value) * total", "total")],
    ),
    Exercise(
        backward,
        tests="test_08_backward.py",
        hint=(
            "Count k down from the last layer. Take its gradient, replace the errors by "
            "pass_back's, and reverse the list at the end."
        ),
        inputs=NotImplemented,
        mistakes=[("gradients[::-1]", "gradients")],
    ),
    Exercise(
        backpropagate,
        tests="test_09_backpropagate.py",
        hint=(
            "The outputs are the last of forward's signals. Call the loss on each row. Ours is "
            "the mean loss, so give backward each error divided by the number of rows."
        ),
        inputs=NotImplemented,
        mistakes=[("error / len(rows)", "error")],
    ),
    Exercise(
        momentum_step,
        tests="test_10_momentum.py",
        hint=(
            "Make the list of new velocities first, and move the weights by those. The squares "
            "stay as they are, and the steps go up by one."
        ),
        inputs=NotImplemented,
        mistakes=[("gradient, MOMENTUM,", "gradient, 0,")],
    ),
    Exercise(
        adam_step,
        tests="test_11_adam.py",
        hint=(
            "Follow the five lines in order: steps and size are single numbers, and the other "
            "three are lists."
        ),
        inputs=NotImplemented,
        mistakes=[("rate * sqrt(1 - SQUARE_MOMENTUM**steps) / (1 - MOMENTUM**steps)", "rate")],
    ),
    Exercise(
        run_epoch,
        tests="test_12_training.py",
        hint=(
            "Loop over the batches, replacing the state each time. Keep totals of loss * "
            "len(batch) and of the rows."
        ),
        inputs=NotImplemented,
        mistakes=[("total + loss * len(batch), rows + len(batch)", "total + loss, rows + 1")],
    ),
]

FORMULAS = [
    Formula(relu_slope, ("else 0.0", "else 1.0")),
    Formula(tanh_slope, ("1 - output * output", "1 - output")),
]
