"""algorithms/ch16_perceptron.py as a classifier."""

from collections.abc import Sequence
from itertools import islice, zip_longest

from mlbook.algorithms.ch16_perceptron import averaged, one_against_rest, train
from mlbook.base import Fitted, Unfitted, setting
from mlbook.models.linear.formula import Formula, apply_all
from mlbook.probabilities import likeliest, scored_classes
from mlbook.rng import Random
from mlbook.stats import mean
from mlbook.support.cells import Label, Labels
from mlbook.support.inputs import classes_of, labels_for, points
from mlbook.support.progress import track
from mlbook.support.settings import check_flag, check_seed, check_whole
from mlbook.table import Table


class Perceptron(Unfitted, kw_only=True):
    """A linear classifier with no probabilities. Scale the columns first.

    Where no straight boundary parts the classes, the weights never settle. `average=True` then
    gives a far steadier model: the mean of the weights over every step of training.
    """

    max_iter: int = setting(check_whole, default=100)
    shuffle: bool = setting(check_flag, default=True)
    average: bool = setting(check_flag, default=False)
    seed: int = setting(check_seed, default=0)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedPerceptron":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        rows = [(1.0, *map(float, point)) for point in points(x, x.names)]
        trainings = []
        for label in scored_classes(classes):
            rng = Random(self.seed) if self.shuffle else None
            training = train(one_against_rest(rows, labels, label), rng)
            trainings.append(averaged(training) if self.average else training)
        weights: dict[int, Sequence[float]] = {}
        mistakes = []
        together = islice(zip_longest(*trainings), self.max_iter)  # None for a class that is done
        for epochs in track(together, self.max_iter, "perceptron epochs"):
            weights |= {k: epoch.weights for k, epoch in enumerate(epochs) if epoch}
            mistakes.append(sum(len(epoch.mistakes) for epoch in epochs if epoch))
        formulas = [Formula(b, dict(zip(x.names, w, strict=True))) for b, *w in weights.values()]
        means = tuple(map(mean, map(x.cells, x.names)))
        return FittedPerceptron(classes, tuple(formulas), tuple(mistakes), means)


class FittedPerceptron(Fitted):
    """A formula for each class (for two, just the second), and the mistakes in each epoch."""

    classes: tuple[Label, ...]
    formulas: tuple[Formula, ...]
    mistakes: tuple[int, ...]
    means: tuple[float, ...] = ()  # of the training columns, for `explain`

    def predict(self, x: Table) -> list[Label]:
        scores = apply_all(self.formulas, x)
        if len(self.classes) == 2:
            scores.insert(0, [0.0] * len(x))
        return likeliest(self.classes, zip(*scores, strict=True))

    def describe(self) -> str:
        from mlbook.words import linear

        return linear.describe_perceptron(self)

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import linear

        return linear.explain_scores(self, x, row)
