"""Chapter 21's network as a classifier and a regressor: the multi-layer perceptron (MLP)."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil, hypot, inf, isfinite, tanh
from warnings import warn

from mlbook import fast
from mlbook.algorithms import ch21_network as network
from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.algorithms.ch10_logistic import softmax
from mlbook.algorithms.ch21_descent import adam_step, momentum_step
from mlbook.algorithms.ch21_network import Layer, Loss
from mlbook.algorithms.ch21_training import cross_entropy, flatten, squared_loss, train
from mlbook.base import Fitted, Unfitted, setting
from mlbook.fast import products
from mlbook.probabilities import PredictsLikeliest
from mlbook.rng import Random
from mlbook.stats import deviation, is_constant, mean
from mlbook.support.cells import Label, Labels
from mlbook.support.errors import ConvergenceWarning, DataError, SettingError
from mlbook.support.inputs import class_numbers, classes_of, labels_for
from mlbook.support.points import moderate_points
from mlbook.support.progress import track
from mlbook.support.settings import check_choice, check_positive, check_seed, check_whole
from mlbook.table import Table

MAX_WEIGHTS = 1_000_000
ROWS_AT_ONCE = 500  # in prediction, which then needs no more memory for more rows
ACTIVATIONS = {"relu": (network.relu, network.relu_slope), "tanh": (tanh, network.tanh_slope)}
REMEDY = "lower learning_rate, or scale the columns with StandardScaler"


def _enough_epochs(rows: int, batch_size: int) -> int:
    """The default for `max_iter`: epochs for about 1,000 steps, but from 10 to 200."""
    return min(max(1000 // ceil(rows / batch_size), 10), 200)


def _products(cells: int, multiplications: int) -> network.Products:
    is_quick = fast.wanted(cells, work=multiplications / 16)
    return products.dot_products if is_quick else network.dot_products


def _check_layers(name: str, value: object) -> None:
    if not isinstance(value, Sequence):
        raise SettingError(f"{name} must list each layer's units, as in [32]")
    for units in value:
        check_whole(f"each of {name}", units)


class _Network(Unfitted, kw_only=True):
    hidden_layer_sizes: Sequence[int] = setting(_check_layers, default=(32,))
    activation: str = setting(check_choice, default="relu", choices=list(ACTIVATIONS))
    solver: str = setting(check_choice, default="adam", choices=["adam", "momentum"])
    learning_rate: float = setting(check_positive, default=0.01)
    batch_size: int = setting(check_whole, default=32)
    max_iter: int | None = setting(check_whole, default=None)
    seed: int = setting(check_seed, default=0)

    def _train(
        self, x: Table, targets: Labels, outputs: int, loss: Loss
    ) -> tuple[list[Layer], tuple[float, ...]]:
        """The layers after `max_iter` epochs, and each epoch's loss."""
        rows, sizes = moderate_points(x, x.names), [len(x.names), *self.hidden_layer_sizes, outputs]
        if (count := sum((inputs + 1) * units for inputs, units in pairwise(sizes))) > MAX_WEIGHTS:
            raise SettingError(
                f"the network would have {count:,} weights, past the limit of {MAX_WEIGHTS:,}; "
                "use smaller hidden_layer_sizes, or fewer columns"
            )
        epochs = self.max_iter or _enough_epochs(len(rows), self.batch_size)
        activate, slope = ACTIVATIONS[self.activation]
        backpropagate = partial(
            network.backpropagate,
            loss=loss,
            activate=activate,
            slope=slope,
            products=_products(len(rows) * sizes[0], epochs * len(rows) * count),
        )
        examples, losses = list(zip(rows, targets, strict=True)), []
        update = adam_step if self.solver == "adam" else momentum_step
        rate, size, rng = self.learning_rate, self.batch_size, Random(self.seed)
        training = train(examples, sizes, backpropagate, update, rate, size, rng)
        for epoch in track(range(1, epochs + 1), epochs, "epochs"):
            try:
                layers, value = next(training)
            except OverflowError:  # a formula written with ** raises this where * would give inf
                layers, value = [], inf
            if not isfinite(value + hypot(*flatten(layers))):
                raise SettingError(f"the network diverged in epoch {epoch}; {REMEDY}")
            losses.append(value)
        blind = mean([loss([0.0] * outputs, t)[0] for t in targets])  # outputs of 0 know nothing
        if 0 < 2 * blind < losses[-1]:
            message = f"the network ended worse than a blind guess; {REMEDY}, or raise max_iter"
            warn(message, ConvergenceWarning, stacklevel=3)
        return layers, tuple(losses)


class MLPClassifier(_Network, kw_only=True):
    """A network with an output for each class, trained for `max_iter` epochs. Scale the columns."""

    def fit(self, x: Table, t: Labels | None = None) -> "FittedMLPClassifier":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        layers, losses = self._train(x, class_numbers(labels, classes), len(classes), cross_entropy)
        return FittedMLPClassifier(tuple(x.names), tuple(layers), self.activation, losses, classes)


class MLPRegressor(_Network, kw_only=True):
    """A network with one output, trained for `max_iter` epochs. Scale the columns.

    It learns the labels in standardised form, so one learning rate suits prices and proportions.
    """

    def fit(self, x: Table, t: Labels | None = None) -> "FittedMLPRegressor":
        labels = labels_for(x, t, "number")
        center, spread = mean(labels), 0.0 if is_constant(labels) else deviation(labels)
        targets = [(label - center) / spread if spread else 0.0 for label in labels]
        layers, losses = self._train(x, targets, 1, squared_loss)
        return FittedMLPRegressor(
            tuple(x.names), tuple(layers), self.activation, losses, center, spread
        )


class FittedNetwork(Fitted):
    """The layers, and each epoch's loss."""

    names: tuple[str, ...]
    layers: tuple[Layer, ...]
    activation: str
    losses: tuple[float, ...]

    def outputs(self, x: Table) -> list[Vector]:
        """For each row, the last layer's sums."""
        rows, (activate, _) = moderate_points(x, self.names), ACTIVATIONS[self.activation]
        blocks = (rows[i : i + ROWS_AT_ONCE] for i in range(0, len(rows), ROWS_AT_ONCE))
        multiply = _products(len(rows) * len(self.names), len(rows) * len(flatten(self.layers)))
        passes = (network.forward(self.layers, block, activate, multiply) for block in blocks)
        outputs = [own for signals in passes for own in signals[-1]]
        if not all(abs(value) < 1e200 for own in outputs for value in own):
            raise DataError(f"the network's outputs are too large to use; {REMEDY}, and fit again")
        return outputs

    def describe(self) -> str:
        from mlbook.words import networks

        return networks.describe(self)


class FittedMLPClassifier(FittedNetwork, PredictsLikeliest):
    """Softmax turns the outputs into probabilities."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        return list(map(softmax, self.outputs(x)))

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import networks

        return networks.explain_classifier(self, x, row)


class FittedMLPRegressor(FittedNetwork):
    """The layers, each epoch's loss in standardised units, and the labels' mean and deviation."""

    center: float
    spread: float

    def predict(self, x: Table) -> list[float]:
        return [self.center + self.spread * output for [output] in self.outputs(x)]

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import networks

        return networks.explain_regressor(self, x, row)
