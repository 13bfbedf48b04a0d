"""Chapter 21: the neural network as a model, the multi-layer perceptron (MLP).

Training starts from small random weights. Each epoch shuffles the rows and cuts them into batches.
For each batch, `backpropagate` finds the gradient, and mini_batch_descent.py takes a step against
it. Predicting is one `forward` pass.

>>> x = Table.from_columns({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]})
>>> MLPClassifier().fit(x, ["same", "differ", "differ", "same"]).predict(x)
['same', 'differ', 'differ', 'same']
"""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, pairwise
from math import ceil, hypot, inf, isfinite, sqrt, tanh
from warnings import warn

from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.base import Fitted, Unfitted
from mlbook.models.mini_batch_descent import UPDATES, Batch, run_epoch, start
from mlbook.models.neural_network import (
    Curve,
    Layer,
    Loss,
    backpropagate,
    cross_entropy,
    forward,
    relu,
    relu_slope,
    squared_loss,
    tanh_slope,
)
from mlbook.probabilities import PredictsLikeliest, softmax
from mlbook.rng import Random
from mlbook.stats import deviation, is_constant, mean
from mlbook.support.cells import Label
from mlbook.support.display import counted, show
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
from mlbook.words.contributions import describe_occlusion

MAX_WEIGHTS = 1_000_000
ROWS_AT_ONCE = 500  # in prediction, which then needs no more memory for more rows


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


class _Network(Unfitted, kw_only=True):
    """The settings and the training that the classifier and the regressor share."""

    hidden_layer_sizes: Sequence[int] = (32,)
    activation: str = "relu"
    solver: str = "adam"
    learning_rate: float = 0.01
    batch_size: int = 32
    max_iter: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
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
        check_seed("seed", self.seed)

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


class MLPClassifier(_Network, kw_only=True):
    """A network with an output for each class, trained for `max_iter` epochs. Scale the columns."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedMLPClassifier":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        layers, losses = self._train(x, class_numbers(labels, classes), len(classes), cross_entropy)
        return FittedMLPClassifier(tuple(x.names), tuple(layers), self.activation, losses, classes)


class MLPRegressor(_Network, kw_only=True):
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


class FittedMLPClassifier(_FittedNetwork, PredictsLikeliest):
    """The layers, and each epoch's loss. Softmax turns the outputs into probabilities."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        return list(map(softmax, self.outputs(x)))

    def explain(self, x: Table, row: int) -> str:
        """What each column does to the predicted class's output, measured from the mean output."""
        (label,) = self.predict(x.take([row]))
        k = self.classes.index(label)
        return describe_occlusion(
            f"the score of {show(label)}",
            lambda rows: [scores[k] - mean(scores) for scores in self.outputs(rows)],
            x.select(self.names).rows[row].as_dict(),
        )


class FittedMLPRegressor(_FittedNetwork):
    """The layers, each epoch's loss in standardised units, and the labels' mean and deviation."""

    center: float
    spread: float

    def predict(self, x: Table) -> list[float]:
        return [self.center + self.spread * output for [output] in self.outputs(x)]

    def explain(self, x: Table, row: int) -> str:
        """What each column does to one row's prediction."""
        values = x.select(self.names).rows[row].as_dict()
        return describe_occlusion("the prediction", self.predict, values)
