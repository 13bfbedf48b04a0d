"""Chapter 16: the perceptron, which learns only from its mistakes.

It keeps a weighted sum of the columns that should be positive for one class and negative for the
rest. Whenever a row gets the wrong sign, it adds that row to the weights, or subtracts it. With
more than two classes each has its own sum, "one against the rest", and the highest wins.

An epoch is one pass over the rows. Each sum stops after an epoch with no mistake, which comes only
if a straight boundary parts its class from the rest, or else after `max_iter` epochs.

>>> x = Table.from_columns({"a": [-1, 2]})
>>> fitted = Perceptron(shuffle=False).fit(x, ["no", "yes"])
>>> fitted.formulas, fitted.mistakes
((Formula(intercept=-1.0, coefficients={'a': 1.0}),), (1, 0))
"""

from collections.abc import Sequence
from operator import add, sub
from typing import TypeAlias

from mlbook.algorithms.ch07_linear_algebra import Vector, add_scaled, dot
from mlbook.base import Fitted, Unfitted
from mlbook.models.linear.formula import ExplainsScores, Formula, apply_all, tabulate
from mlbook.probabilities import likeliest, scored_classes
from mlbook.rng import Random
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.inputs import classes_of, labels_for, points
from mlbook.support.progress import track
from mlbook.support.settings import check_flag, check_seed, check_whole
from mlbook.table import Table

Epoch: TypeAlias = tuple[Vector, list[int]]


def is_mistake(weights: Vector, point: Vector, positive: bool) -> bool:
    """Whether `dot(weights, point)` fails to be above 0 for a positive row, or below 0 otherwise.

    A point is one row's numbers, and a positive row is one of the class being learned.

    >>> is_mistake([1, -1], (3, 2), positive=True), is_mistake([0, 0], (3, 2), positive=True)
    (False, True)
    """
    score = dot(weights, point)
    return score <= 0 if positive else score >= 0


def corrected(weights: Vector, point: Vector, positive: bool) -> list[float]:
    """A new list: the weights plus the point for a positive row, or minus the point for another.

    >>> corrected([1, 1], (3, 2), positive=False)
    [-2, -1]
    """
    return list(map(add if positive else sub, weights, point))


def run_epoch(weights: Vector, rows: Sequence[Vector], positive: Sequence[bool]) -> Epoch:
    """Pass over the rows in order. Whenever one `is_mistake`, go on with the `corrected` weights.

    `positive[i]` says whether row i is of the class being learned. The result is a pair: the final
    weights, and a list of the positions of the rows that were mistakes.

    >>> run_epoch([0, 0], rows=[(1, 2), (2, 1), (0, 1)], positive=[True, True, False])
    ([1, 1], [0, 2])
    """
    mistakes = []  # To change the step, change `corrected`: averaging calls it too.
    for i, row in enumerate(rows):
        if is_mistake(weights, row, positive[i]):
            weights = corrected(weights, row, positive[i])
            mistakes.append(i)
    return weights, mistakes


def summed_weights(
    weights: Vector, rows: Sequence[Vector], positive: Sequence[bool], mistakes: Sequence[int]
) -> list[float]:
    """For averaging: the sum of the weights after each row, in an epoch that made these mistakes.

    The weights change only at a mistake, so each version counts once for every row that it lasted.

    >>> summed_weights([0], rows=[[1], [5], [5]], positive=[True, True, True], mistakes=[0])
    [3.0]
    """
    total, since = [0.0] * len(weights), 0
    for i in mistakes:
        total = add_scaled(total, i - since, weights)
        weights, since = corrected(weights, rows[i], positive[i]), i
    return add_scaled(total, len(rows) - since, weights)


class Perceptron(Unfitted, kw_only=True):
    """A linear classifier with no probabilities. Scale the columns first.

    Where no straight boundary parts the classes, the weights never settle. `average=True` then
    gives a far steadier model: the mean of the weights over every step of training.
    """

    max_iter: int = 100
    shuffle: bool = True
    average: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("max_iter", self.max_iter)
        check_flag("shuffle", self.shuffle)
        check_flag("average", self.average)
        check_seed("seed", self.seed)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedPerceptron":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        # The intercept is the weight of one more column, which is 1 in every row.
        rows = [(1.0, *map(float, point)) for point in points(x, x.names)]
        learners = [_Learner(c, len(rows[0]), self.average) for c in scored_classes(classes)]
        rng, order, learning, mistakes = Random(self.seed), list(range(len(rows))), learners, []
        for _ in track(range(self.max_iter), self.max_iter, "perceptron epochs"):
            order = rng.quickly_shuffled(order) if self.shuffle else order
            shuffled = [rows[i] for i in order], [labels[i] for i in order]
            counts = [learner.learn(*shuffled) for learner in learning]
            mistakes.append(sum(counts))
            learning = [learner for learner, count in zip(learning, counts, strict=True) if count]
            if not learning:
                break
        final = [learner.final_weights() for learner in learners]
        formulas = [Formula(w[0], dict(zip(x.names, w[1:], strict=True))) for w in final]
        means = tuple(map(mean, map(x.cells, x.names)))
        return FittedPerceptron(classes, tuple(formulas), tuple(mistakes), means)


class _Learner:
    """One class against the rest, during training."""

    def __init__(self, label: Label, size: int, average: bool) -> None:
        self.label, self.average = label, average
        self.weights: Vector = [0.0] * size
        self.total, self.steps = [0.0] * size, 0  # the sum of the weights after every row so far

    def learn(self, rows: Sequence[Vector], labels: Sequence[Label]) -> int:
        """Run one epoch, and count its mistakes."""
        before, positive = self.weights, [label == self.label for label in labels]
        self.weights, mistakes = run_epoch(before, rows, positive)
        if self.average:
            self.total = add_scaled(self.total, 1, summed_weights(before, rows, positive, mistakes))
            self.steps += len(rows)
        return len(mistakes)

    def final_weights(self) -> Vector:
        return [total / self.steps for total in self.total] if self.average else self.weights


class FittedPerceptron(Fitted, ExplainsScores):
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
        return (
            f"A perceptron, which made {self.mistakes[-1]} mistakes in the last of "
            f"{len(self.mistakes)} epochs. Its weights:\n"
            + tabulate(self.formulas, scored_classes(self.classes))
        )
