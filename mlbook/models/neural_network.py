"""Chapter 21: a neural network, or multi-layer perceptron (MLP).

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

>>> x = Table.from_columns({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]})
>>> MLPClassifier().fit(x, ["same", "differ", "differ", "same"]).predict(x)
['same', 'differ', 'differ', 'same']
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from math import ceil, hypot, inf, isfinite, log, sqrt, tanh
from operator import add
from typing import NamedTuple, TypeAlias
from warnings import warn

from mlbook.linalg import Matrix, Vector
from mlbook.models.optimizers import UPDATES, Batch, run_epoch, start
from mlbook.probabilities import PredictsLikeliest, softmax
from mlbook.protocols import Fitted, Unfitted
from mlbook.rng import Random
from mlbook.shortcuts.products import dot_products
from mlbook.stats import deviation, is_constant, mean
from mlbook.support.cells import Label
from mlbook.support.display import counted
from mlbook.support.errors import ConvergenceWarning, DataError, SettingError
from mlbook.support.inputs import class_numbers, classes_of, labels_for
from mlbook.support.magnitudes import moderate_points
from mlbook.support.progress import track
from mlbook.support.settings import (
    check_choice,
    check_positive,
    check_seed,
    check_whole,
)
from mlbook.table import Table

Rows: TypeAlias = Sequence[Vector]  # one vector for each row of a batch
Curve: TypeAlias = Callable[[float], float]
Loss: TypeAlias = Callable[[Vector, Label], tuple[float, list[float]]]

MAX_WEIGHTS = 1_000_000
ROWS_AT_ONCE = 500  # in prediction, which then needs no more memory for more rows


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


def random_layer(inputs: int, units: int, rng: Random) -> Layer:
    """Small random weights, by Glorot's rule. Units that started alike would stay alike."""
    bound = sqrt(6 / (inputs + units))
    draws = [[bound * (2 * rng.uniform() - 1) for _ in range(inputs + 1)] for _ in range(units)]
    return Layer([own[1:] for own in draws], [own[0] for own in draws])


def flatten(layers: Iterable[Layer]) -> list[float]:
    """All the weights and biases as one list, which is how an optimiser takes them."""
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


def enough_epochs(rows: int, batch_size: int) -> int:
    """The default for `max_iter`: epochs for about 1,000 steps, but from 10 to 200.

    >>> enough_epochs(20, batch_size=32), enough_epochs(640, 32), enough_epochs(50_000, 32)
    (200, 50, 10)
    """
    return min(max(1000 // ceil(rows / batch_size), 10), 200)


def activation_named(name: str) -> tuple[Curve, Curve]:
    """An activation function and its slope."""
    return (relu, relu_slope) if name == "relu" else (tanh, tanh_slope)


@dataclass(frozen=True, kw_only=True)
class _Network(Unfitted):
    """The settings and the training that the classifier and the regressor share."""

    hidden_layer_sizes: Sequence[int] = (32,)
    activation: str = "relu"
    solver: str = "adam"
    learning_rate: float = 0.01
    batch_size: int = 32
    max_iter: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        if not isinstance(self.hidden_layer_sizes, Sequence):
            raise SettingError("hidden_layer_sizes must list each layer's units, as in [32]")
        for units in self.hidden_layer_sizes:
            check_whole("each of hidden_layer_sizes", units)
        check_choice("activation", self.activation, ["relu", "tanh"])
        check_choice("solver", self.solver, list(UPDATES))
        check_positive("learning_rate", self.learning_rate)
        check_whole("batch_size", self.batch_size)
        if self.max_iter is not None:
            check_whole("max_iter", self.max_iter)
        check_seed(self.seed)

    def _train(
        self, x: Table, targets: Sequence[Label], outputs: int, loss: Loss
    ) -> tuple[list[Layer], tuple[float, ...]]:
        """The layers after `max_iter` epochs, and each epoch's loss."""
        rows, sizes = moderate_points(x, x.names), [len(x.names), *self.hidden_layer_sizes, outputs]
        _check_size(sizes)
        curves, rng = activation_named(self.activation), Random(self.seed)

        def objective(weights: list[float], batch: Batch) -> tuple[float, list[float]]:
            own, wanted = [rows[i] for i in batch], [targets[i] for i in batch]
            value, gradients = backpropagate(unflatten(weights, sizes), own, wanted, loss, *curves)
            return value, flatten(gradients)

        state = start(flatten(random_layer(*shape, rng) for shape in pairwise(sizes)))
        update, size, losses = UPDATES[self.solver], self.batch_size, []
        epochs = self.max_iter or enough_epochs(len(rows), size)
        for epoch in track(range(epochs), epochs, "epochs"):
            order = rng.quickly_shuffled(range(len(rows)))
            batches = [order[i : i + size] for i in range(0, len(order), size)]
            try:
                state, value = run_epoch(state, batches, objective, update, self.learning_rate)
            except OverflowError:  # a formula written with ** raises this where * would give inf
                value = inf
            losses.append(value)
            if not isfinite(value + hypot(*state.weights)):
                raise SettingError(f"the network diverged in epoch {epoch + 1}; {_REMEDY}")
        _warn_if_lost(losses[-1], mean([loss([0.0] * outputs, t)[0] for t in targets]))
        return unflatten(state.weights, sizes), tuple(losses)


@dataclass(frozen=True, kw_only=True)
class MLPClassifier(_Network):
    """A network with an output for each class, trained for `max_iter` epochs. Scale the columns."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedMLPClassifier":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        layers, losses = self._train(x, class_numbers(labels, classes), len(classes), cross_entropy)
        return FittedMLPClassifier(tuple(x.names), tuple(layers), self.activation, losses, classes)


@dataclass(frozen=True, kw_only=True)
class MLPRegressor(_Network):
    """A network with one output, trained for `max_iter` epochs. Scale the columns.

    It learns the labels in standardised form, so one learning rate suits prices and proportions.
    """

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedMLPRegressor":
        labels = labels_for(x, t, "number")
        center, spread = mean(labels), 0.0 if is_constant(labels) else deviation(labels)
        targets = [(label - center) / spread if spread else 0.0 for label in labels]
        layers, losses = self._train(x, targets, 1, squared_loss)
        return FittedMLPRegressor(
            tuple(x.names), tuple(layers), self.activation, losses, center, spread
        )


_REMEDY = "lower learning_rate, or scale the columns with StandardScaler"


def _check_size(sizes: Sequence[int]) -> None:
    if (count := sum((inputs + 1) * units for inputs, units in pairwise(sizes))) > MAX_WEIGHTS:
        raise SettingError(
            f"the network would have {count:,} weights, past the limit of {MAX_WEIGHTS:,}; "
            "use smaller hidden_layer_sizes, or fewer columns"
        )


def _warn_if_lost(loss: float, loss_of_zeros: float) -> None:
    """Outputs of 0 know nothing, so ending at twice their loss means that training went astray."""
    if 0 < 2 * loss_of_zeros < loss:
        message = f"the network ended worse than a blind guess; {_REMEDY}, or raise max_iter"
        warn(message, ConvergenceWarning, stacklevel=4)


@dataclass(frozen=True)
class _FittedNetwork(Fitted):
    names: tuple[str, ...]
    layers: tuple[Layer, ...]
    activation: str
    losses: tuple[float, ...]

    def outputs(self, x: Table) -> list[Vector]:
        """For each row, the last layer's sums."""
        rows, (activate, _) = moderate_points(x, self.names), activation_named(self.activation)
        blocks = (rows[i : i + ROWS_AT_ONCE] for i in range(0, len(rows), ROWS_AT_ONCE))
        outputs = [own for block in blocks for own in forward(self.layers, block, activate)[-1]]
        if not all(abs(value) < 1e200 for own in outputs for value in own):
            raise DataError(f"the network's outputs are too large to use; {_REMEDY}, and fit again")
        return outputs

    def describe(self) -> str:
        hidden = " and ".join(str(len(layer.biases)) for layer in self.layers[:-1]) or "no"
        return (
            f"A neural network of {counted(len(self.names), 'input')}, {hidden} hidden units "
            f"({self.activation}) and {counted(len(self.layers[-1].biases), 'output')}, with "
            f"{len(flatten(self.layers)):,} weights and biases. Its loss was {self.losses[0]:.3g} "
            f"in the first epoch and {self.losses[-1]:.3g} in the last of {len(self.losses):,}."
        )


@dataclass(frozen=True)
class FittedMLPClassifier(_FittedNetwork, PredictsLikeliest):
    """The layers, and each epoch's loss. Softmax turns the outputs into probabilities."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        return list(map(softmax, self.outputs(x)))


@dataclass(frozen=True)
class FittedMLPRegressor(_FittedNetwork):
    """The layers, each epoch's loss in standardised units, and the labels' mean and deviation."""

    center: float
    spread: float

    def predict(self, x: Table) -> list[float]:
        return [self.center + self.spread * output for [output] in self.outputs(x)]
