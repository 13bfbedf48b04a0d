"""Chapter 17: what boosting tries to lower, and which way that tells each row to move.

The trees give each row a score. A loss turns the scores into predictions, says how bad those are,
and gives each row two numbers:

- its residual: minus the gradient (the slope) of the loss as the row's score rises. For all three
  losses here that comes to target - prediction, so a positive residual asks for a higher score.
- its Hessian (the second derivative): how quickly the residual shrinks as the score rises.

                 prediction p       a row's loss                  Hessian
    a number     the score          (target - p)^2                1, taking half of the loss
    two classes  sigmoid(score)     -log(p of the row's class)    p * (1 - p)
    more         softmax(scores)    -log(p of the row's class)    about p * (1 - p)

The sigmoid, 1 / (1 + exp(-score)), turns any score into a probability.

For a class, the target is 1 in the rows of that class and 0 in the others. With more than two
classes each has its own targets, scores and predictions. So a `Column` has a number for each row,
and `Columns` has one Column for each class, or else just one.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import dist, fsum, inf, log
from operator import mul
from typing import Self, TypeAlias

from mlbook.algorithms.ch10_logistic import softmax
from mlbook.shortcuts.logs import mean_log, sigmoids

Column: TypeAlias = Sequence[float]
Columns: TypeAlias = Sequence[Column]


def residuals_of(targets: Column, predictions: Column) -> list[float]:
    """Each row's residual: its target minus its prediction.

    >>> residuals_of([1, 0], [0.75, 0.75])
    [0.25, -0.75]
    """
    # The trees learn from these, whatever a loss's `mean` says. A new loss changes both.
    return [target - p for target, p in zip(targets, predictions, strict=True)]


def log_odds(p: float) -> float:
    """`log(p / (1 - p))`: the score whose sigmoid is the probability p.

    >>> log_odds(0.5), round(log_odds(0.75), 4)
    (0.0, 1.0986)
    """
    return log(p / (1 - p))


def log_loss_hessians(probabilities: Column) -> list[float]:
    """Each row's Hessian, p * (1 - p). It is small where the model is already sure.

    >>> log_loss_hessians([0.5, 0.25])
    [0.25, 0.1875]
    """
    return [p * (1.0 - p) for p in probabilities]


def newton_step(residuals: Column, hessians: Column, longest: float = inf) -> float:
    """How far to move the score of a leaf's rows: sum(residuals) / sum(hessians).

    This is one step of Newton's method toward the rows' lowest loss. If every Hessian is 1, it is
    their mean residual. Tiny Hessians would make it explode, so their sum counts as at least 1e-12,
    and the step is held between -longest and longest.

    >>> newton_step([0.5, 0.5], [0.25, 0.25]), newton_step([-1], [0], longest=10)
    (2.0, -10)
    """
    step = fsum(residuals) / max(fsum(hessians), 1e-12)
    return max(-longest, min(step, longest))


class Loss(ABC):
    """A loss on some rows: their targets and, unless all rows count the same, their weights."""

    longest_step = 10.0

    def __init__(self, targets: Columns, weights: Column | None = None) -> None:
        self.targets, self.weights = targets, weights

    @abstractmethod
    def starts(self) -> tuple[float, ...]:
        """The best scores to give to every row alike."""

    @abstractmethod
    def predict(self, scores: Columns) -> Columns:
        """What the scores predict."""

    def residuals(self, predictions: Columns, k: int) -> Column:
        """Each row's residual for its kth score."""
        return self.weighted(residuals_of(self.targets[k], predictions[k]))

    @abstractmethod
    def hessians(self, predictions: Columns, k: int) -> Column:
        """Each row's Hessian for its kth score."""

    @abstractmethod
    def mean(self, predictions: Columns) -> float:
        """The rows' mean loss. It is recorded after each round, and no tree learns from it."""

    def weighted(self, values: Column) -> Column:
        return list(map(mul, values, self.weights)) if self.weights else values

    def average(self, values: Column) -> float:
        return fsum(self.weighted(values)) / (fsum(self.weights) if self.weights else len(values))

    def of_rows(self, rows: slice) -> Self:
        targets = [column[rows] for column in self.targets]
        return type(self)(targets, self.weights and self.weights[rows])


class SquaredLoss(Loss):
    """For a number.

    No tree learns from `mean`. To lower the absolute error instead, change `fit_tree` in model.py:
    give `table.group` the residuals' signs, and make a leaf's step its median residual. Then make
    `starts` the median target, and `mean` the mean absolute error, which chooses the best count.
    """

    longest_step = inf

    def starts(self) -> tuple[float, ...]:
        return (self.average(self.targets[0]),)

    def predict(self, scores: Columns) -> Columns:
        return scores

    def hessians(self, predictions: Columns, k: int) -> Column:
        return [1.0] * len(predictions[k])

    def mean(self, predictions: Columns) -> float:
        """`dist` is the root of the summed squared differences."""
        return dist(self.targets[0], predictions[0]) ** 2 / len(predictions[0])


class BernoulliLoss(Loss):
    """The log loss for two classes. The score is the log of the odds of the second."""

    def starts(self) -> tuple[float, ...]:
        return (log_odds(self.average(self.targets[0])),)

    def predict(self, scores: Columns) -> Columns:
        """Each score's `sigmoid`. Change that in probabilities.py, where prediction uses it too."""
        return [sigmoids(scores[0])]

    def hessians(self, predictions: Columns, k: int) -> Column:
        return self.weighted(log_loss_hessians(predictions[k]))

    def mean(self, predictions: Columns) -> float:
        rows = zip(self.targets[0], predictions[0], strict=True)
        return -mean_log([p if target else 1.0 - p for target, p in rows], self.weights)


class SoftmaxLoss(Loss):
    """The log loss for any number of classes, with a score for each."""

    def starts(self) -> tuple[float, ...]:
        return tuple(log(self.average(column)) for column in self.targets)

    def predict(self, scores: Columns) -> Columns:
        by_row = map(softmax, zip(*scores, strict=True))
        return list(zip(*by_row, strict=True))

    def hessians(self, predictions: Columns, k: int) -> Column:
        """All K classes move at once, so Friedman shortens each step to (K - 1) / K of itself."""
        factor = len(predictions) / max(len(predictions) - 1, 1)
        return self.weighted([factor * hessian for hessian in log_loss_hessians(predictions[k])])

    def mean(self, predictions: Columns) -> float:
        rows = zip(zip(*self.targets, strict=True), zip(*predictions, strict=True), strict=True)
        return -mean_log([ps[targets.index(1.0)] for targets, ps in rows], self.weights)
