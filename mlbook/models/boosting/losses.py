"""Chapter 17: what boosting tries to lower.

A model gives each row a score. A loss says how bad those scores are, and gives each row

- a residual: which way its score should move, and how urgently (minus the loss's slope);
- a curvature: how fast that urgency changes as the score moves.

Moving a leaf's scores by sum(residuals) / sum(curvatures) is one step of Newton's method toward
their lowest loss. With many classes a row has a score for each, so everything here is a list of
columns, one for each score.
"""

from collections.abc import Iterable, Sequence
from math import exp, hypot, inf, log
from typing import Protocol, TypeAlias

from mlbook.models.boosting.monotone import clamp
from mlbook.probabilities import softmax

Column: TypeAlias = Sequence[float]

# A leaf of rows that the model is sure about has almost no curvature, and Newton's step explodes.
LONGEST_STEP = 10.0
LEAST_CURVATURE = 1e-12


def newton_step(residual: float, curvature: float, longest: float = inf) -> float:
    """residual / max(curvature, LEAST_CURVATURE), but no further than `longest` either way.

    >>> newton_step(1, 0.25), newton_step(-1, 0, longest=10)
    (4.0, -10)
    """
    return clamp(residual / max(curvature, LEAST_CURVATURE), (-longest, longest))


class Loss(Protocol):
    """`targets` are the labels as numbers; for classes, 1 where a row is the class and else 0."""

    def start(self, mean: float) -> float: ...
    def residuals(
        self, targets: Sequence[Column], scores: Sequence[Column]
    ) -> Sequence[Column]: ...
    def curvatures(self, residuals: Iterable[float]) -> Iterable[float]: ...
    def step(self, residual: float, curvature: float) -> float: ...
    def total(self, residuals: Sequence[Column]) -> float: ...


class SquaredLoss:
    """For numbers. The score is the prediction, and the residual is what it misses by."""

    def start(self, mean: float) -> float:
        return mean

    def residuals(self, targets: Sequence[Column], scores: Sequence[Column]) -> Sequence[Column]:
        return [[y - score for y, score in zip(targets[0], scores[0], strict=True)]]

    def curvatures(self, residuals: Iterable[float]) -> Iterable[float]:
        return [1.0 for _ in residuals]

    def step(self, residual: float, curvature: float) -> float:
        return newton_step(residual, curvature)

    def total(self, residuals: Sequence[Column]) -> float:
        root = hypot(*residuals[0])
        return root * root


class BernoulliLoss:
    """Log loss for two classes. The score is the log of the odds, so p = sigmoid(score)."""

    def start(self, mean: float) -> float:
        return log_odds(mean)

    def residuals(self, targets: Sequence[Column], scores: Sequence[Column]) -> Sequence[Column]:
        return [bernoulli_residuals(targets[0], scores[0])]

    def curvatures(self, residuals: Iterable[float]) -> Iterable[float]:
        return class_curvatures(residuals)

    def step(self, residual: float, curvature: float) -> float:
        return newton_step(residual, curvature, LONGEST_STEP)

    def total(self, residuals: Sequence[Column]) -> float:
        return total_log_loss(map(abs, residuals[0]))


class SoftmaxLoss:
    """Log loss for any number of classes, with a score for each."""

    def __init__(self, n_classes: int) -> None:
        self.n_classes = n_classes

    def start(self, mean: float) -> float:
        return log(mean)

    def residuals(self, targets: Sequence[Column], scores: Sequence[Column]) -> Sequence[Column]:
        by_class = zip(*map(softmax, zip(*scores, strict=True)), strict=True)
        return [
            [y - p for y, p in zip(ys, ps, strict=True)]
            for ys, ps in zip(targets, by_class, strict=True)
        ]

    def curvatures(self, residuals: Iterable[float]) -> Iterable[float]:
        return class_curvatures(residuals)

    def step(self, residual: float, curvature: float) -> float:
        """All the classes move at once, so each takes a little less than its full step."""
        return (1 - 1 / self.n_classes) * newton_step(residual, curvature, LONGEST_STEP)

    def total(self, residuals: Sequence[Column]) -> float:
        """Only a row's own class has a residual above zero."""
        return total_log_loss(map(max, zip(*residuals, strict=True)))


def log_odds(p: float) -> float:
    """log(p / (1 - p)): the score whose sigmoid is p.

    >>> log_odds(0.5), round(log_odds(0.75), 4)
    (0.0, 1.0986)
    """
    return log(p / (1 - p))


def bernoulli_residuals(targets: Column, scores: Column) -> list[float]:
    """target - sigmoid(score) for each row.

    The sigmoid is written out, to save a call for each row of each tree. Below a score of -700,
    where `exp` would soon overflow, it counts as 0.

    >>> bernoulli_residuals([1, 0], [0, 0])
    [0.5, -0.5]
    """
    rows = zip(targets, scores, strict=True)
    return [y - 1.0 / (1.0 + exp(-score)) if score > -700.0 else y for y, score in rows]


def total_log_loss(misses: Iterable[float]) -> float:
    """The sum of -log(1 - miss), where 1 - miss is the probability of a row's own class.

    A sum of logs is the log of a product, and multiplying is far quicker. So we take a log only
    when the product is about to vanish. No probability counts as less than 1e-16.

    >>> round(total_log_loss([0.5, 0.75]), 4)  # log(2) + log(4)
    2.0794
    """
    total, product = 0.0, 1.0
    for miss in misses:
        product *= 1.0 - miss or 1e-16
        if product < 1e-280:
            total, product = total - log(product), 1.0
    return total - log(product)


def class_curvatures(residuals: Iterable[float]) -> list[float]:
    """p * (1 - p) for each row. |residual| is p or 1 - p, and either gives the same product.

    >>> class_curvatures([0.5, -0.25])
    [0.25, 0.1875]
    """
    return [p * (1.0 - p) for p in map(abs, residuals)]
