"""Chapter 10: logistic regression, for two classes or many.

Each class gets a score, a weighted sum of the columns, and softmax turns a row's scores into
probabilities. Fitting starts with every weight at zero, and lets an optimiser lower the loss

    mean over rows of -log(the probability of the row's own class)  +  sum(w^2) / (2 * C * rows)

The first part is the cross-entropy, or log loss. Its gradient lists, for each weight, how fast it
rises with that weight. For one class's weights, the gradient is

    mean over rows of (probability - target) * row

where the target is 1 in that class's rows and 0 in the others. The second part is a penalty on
large weights, the intercepts aside. Without it, classes that a straight line can part would drive
the weights up for ever. Two classes need only the second one's score: the first's is always 0.

>>> x = Table.from_columns({"hours": [1, 2, 3, 4]})
>>> fitted = LogisticRegression().fit(x, ["fail", "fail", "pass", "pass"])
>>> [round(p, 3) for p in fitted.predict_proba(Table.from_columns({"hours": [2.5]}))[0]]
[0.5, 0.5]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum, inf, log, sqrt
from operator import mul
from warnings import warn

from mlbook.algorithms.ch07_linear_algebra import Vector, dot
from mlbook.base import Fitted, Unfitted
from mlbook.models.class_weights import ClassWeight, check_class_weight, row_weights
from mlbook.models.linear.formula import ExplainsScores, Formula, apply_all, tabulate
from mlbook.models.linear.optimisers import Position, follow, gradient_descent, lbfgs
from mlbook.models.linear.standardised import Standardised
from mlbook.probabilities import PredictsLikeliest, scored_classes, to_probabilities
from mlbook.shortcuts.sparse import prepared, quick_dot, quick_sum
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.display import counted
from mlbook.support.errors import ConvergenceWarning
from mlbook.support.inputs import class_numbers, classes_of, labels_for
from mlbook.support.settings import (
    check_choice,
    check_flag,
    check_number,
    check_positive,
    check_whole,
)
from mlbook.table import Table


def cross_entropy(probabilities: Sequence[Vector], t: Sequence[int], shares: Vector) -> float:
    """The sum over rows of share * -log(the probability of the row's own class).

    Row i has the probabilities `probabilities[i]`, and its own class is number `t[i]` among them.
    Its share is 1 / rows unless classes are weighted, so the sum is a mean. A probability of 0 has
    no logarithm, and counts as 1e-300.

    >>> round(cross_entropy([[0.5, 0.5], [0.0, 1.0]], t=[0, 1], shares=[0.5, 0.5]), 4)  # log(2) / 2
    0.3466
    """
    rows = zip(probabilities, t, shares, strict=True)
    return fsum([share * -log(p[own] or 1e-300) for p, own, share in rows])


def cross_entropy_gradient(
    columns: Sequence[Vector],
    probabilities: Sequence[Vector],
    t: Sequence[int],
    shares: Vector,
    k: int,
) -> list[float]:
    """For each column, how fast the cross-entropy rises with the weight that class k gives it.

    A row's error is share * (its probability of class k - target), where the target is 1 if the
    row's own class is k, and otherwise 0. Each result is the `dot` product of a column with
    the errors. The other arguments are those of `cross_entropy`.

    >>> cross_entropy_gradient([[2, 6]], [[0.5, 0.5], [0.5, 0.5]], [0, 1], [0.5, 0.5], k=1)
    [-1.0]
    """
    rows = zip(probabilities, t, shares, strict=True)
    errors = [share * (p[k] - (1.0 if own == k else 0.0)) for p, own, share in rows]
    return [quick_dot(column, errors) for column in columns]  # quick_dot gives what dot gives


def penalty(w: float) -> tuple[float, float]:
    """What one weight adds to the loss, w^2 / 2, and the slope of that, w. C is applied later.

    L-BFGS needs a smooth curve, so try one with a corner, such as abs(w), with solver="descent".

    >>> penalty(-3)
    (4.5, -3)
    """
    return w * w / 2, w


@dataclass(frozen=True)
class PenalisedLoss:
    """What the optimisers lower. They see one long list: each scored class's weights in turn.

    A column that has been divided by a unit needs a weight that many times as large. So the
    penalty is on weight / unit, which is the weight of the column as it was given.
    """

    columns: Sequence[Vector]  # the first is 1 in every row, so its weight is the intercept
    t: Sequence[int]
    shares: Vector
    n_classes: int
    strength: float  # of the penalty: 1 / (C * rows)
    units: Vector  # of the columns after the first

    def loss_and_gradient(self, weights: Vector) -> tuple[float, list[float]]:
        probabilities = self.probabilities(weights)
        loss, gradient = cross_entropy(probabilities, self.t, self.shares), []
        for k, w in zip(scored_classes(range(self.n_classes)), self.by_class(weights), strict=True):
            slopes = cross_entropy_gradient(self.columns, probabilities, self.t, self.shares, k)
            if self.strength:
                for j, unit in enumerate(self.units, start=1):  # w[0], the intercept, goes free
                    cost, slope = penalty(w[j] / unit)
                    loss += self.strength * cost
                    slopes[j] += self.strength * slope / unit
            gradient += slopes
        return loss, gradient

    def probabilities(self, weights: Vector) -> list[Sequence[float]]:
        """For each row, every class's probability. `quick_sum` is a quicker `weighted_sum`."""
        scores = [quick_sum([0.0] * len(self.t), w, self.columns) for w in self.by_class(weights)]
        return to_probabilities(scores, self.n_classes)

    def by_class(self, weights: Vector) -> list[Vector]:
        size = len(self.columns)
        return [weights[start : start + size] for start in range(0, len(weights), size)]

    # The rest of this class only helps to reach the bottom sooner, and to see when we are there.

    def hessian_diagonal(self, weights: Vector) -> list[float]:
        """Each weight's curvature (how fast its slope changes): mean of p * (1 - p) * value^2.

        All classes share their mean p * (1 - p). L-BFGS then keeps each column's weights adding up
        to zero over the classes, as they do at the minimum.
        """
        rows = zip(self.probabilities(weights), self.shares, strict=True)
        variances = [share * (1 - dot(p, p)) / self.n_classes for p, share in rows]
        diagonal = [max(quick_dot(squares, variances), 0.0) for squares in self.squares]
        for j, unit in enumerate(self.units, start=1):
            diagonal[j] += self.strength / unit / unit  # only a guide, so any penalty may use it
        return diagonal * len(self.by_class(weights))

    @cached_property
    def squares(self) -> list[Vector]:
        return prepared([list(map(mul, column, column)) for column in self.columns])

    def is_flat(self, at: Position, tol: float) -> bool:
        """Whether no part of the gradient is steeper than tol, nor than tol * sqrt(its curvature).

        One huge value squeezes the rest of a standardised column together. The gradient is then
        tiny long before the bottom, and only the second test sees that there is far to go.
        """
        return max(map(abs, at.gradient)) <= tol and all(
            abs(slope) <= tol * sqrt(curvature)
            for slope, curvature in zip(at.gradient, self.hessian_diagonal(at.weights), strict=True)
        )


class LogisticRegression(Unfitted, kw_only=True):
    """A linear classifier with probabilities. A smaller `C` is a stronger penalty; inf is none.

    `solver` is "lbfgs", or "descent" for plain gradient descent at `learning_rate`. Either stops
    when the gradient is within `tol` of zero, or warns after `max_iter` steps. With `tol=0` it
    goes on as long as it can, up to `max_iter`, and does not warn. A step uses every row once, and
    so is also called an epoch.

    With `standardize`, it works on standardised columns and converts the weights back: the same
    weights, reached sooner. Turn it off to see the very steps that you would work out by hand.
    """

    C: float = 1.0
    class_weight: ClassWeight = None
    standardize: bool = True
    max_iter: int = 2000
    tol: float = 1e-7
    solver: str = "lbfgs"
    learning_rate: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.C != inf:  # noqa: SIM300
            check_positive("C, if not inf,", self.C)
        check_class_weight("class_weight", self.class_weight)
        check_flag("standardize", self.standardize)
        check_whole("max_iter", self.max_iter)
        check_number("tol", self.tol, least=0)
        check_choice("solver", self.solver, ["lbfgs", "descent"])
        check_positive("learning_rate", self.learning_rate)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedLogisticRegression":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        weight_of_row = row_weights(labels, self.class_weight)  # all 1, unless classes are weighted
        total = fsum(weight_of_row)
        shares, strength = [weight / total for weight in weight_of_row], 1 / (self.C * total)
        scaled = Standardised(x, strength, self.standardize)
        columns, own = prepared(scaled.columns), class_numbers(labels, classes)
        loss = PenalisedLoss(columns, own, shares, len(classes), strength, scaled.units)

        zeros = [0.0] * len(columns) * len(scored_classes(classes))
        if self.solver == "descent":
            path = gradient_descent(loss.loss_and_gradient, zeros, self.learning_rate)
        else:
            path = lbfgs(loss.loss_and_gradient, zeros, loss.hessian_diagonal)
        weights, losses, converged = follow(
            path, self.max_iter, lambda at: self.tol > 0 and loss.is_flat(at, self.tol)
        )
        if self.tol > 0 and not converged:
            warn(self._advice(losses), ConvergenceWarning, stacklevel=2)

        formulas = tuple(map(scaled.formula, loss.by_class(weights)))
        means = tuple(map(mean, map(x.cells, x.names)))
        return FittedLogisticRegression(classes, formulas, tuple(losses), converged, means)

    def _advice(self, losses: Sequence[float]) -> str:
        steps = len(losses) - 1
        if self.solver == "descent" and (steps < self.max_iter or losses[-1] > min(losses)):
            return f"gradient descent overshoots at learning_rate={self.learning_rate}; lower it"
        if steps < self.max_iter:
            fix = "raise tol, or lower C" if self.standardize else "use standardize=True"
            return f"logistic regression got no further after {counted(steps, 'epoch')}; {fix}"
        return (
            f"logistic regression had not settled after max_iter={steps} epochs; "
            "raise max_iter, or lower C"
        )


class FittedLogisticRegression(Fitted, PredictsLikeliest, ExplainsScores):
    """A formula for each class's score (for two classes, just the second's), and the loss curve."""

    classes: tuple[Label, ...]
    formulas: tuple[Formula, ...]
    losses: tuple[float, ...]
    converged: bool
    means: tuple[float, ...] = ()  # of the training columns, for `explain`

    @property
    def epochs(self) -> int:
        return len(self.losses) - 1

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        return to_probabilities(apply_all(self.formulas, x), len(self.classes))

    def describe(self) -> str:
        state = "settled" if self.converged else "not yet settled"
        weights = tabulate(self.formulas, scored_classes(self.classes))
        return f"Logistic regression, {state} after {self.epochs} epochs. Its weights:\n{weights}"
