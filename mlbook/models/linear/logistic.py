"""Chapter 10: logistic regression on tables, for two classes or many.

>>> x = Table.from_columns({"hours": [1, 2, 3, 4]})
>>> fitted = LogisticRegression().fit(x, ["fail", "fail", "pass", "pass"])
>>> [round(p, 3) for p in fitted.predict_proba(Table.from_columns({"hours": [2.5]}))[0]]
[0.5, 0.5]
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from math import fsum, hypot, inf, isfinite, sqrt
from operator import mul
from warnings import warn

from mlbook import fast
from mlbook.algorithms import ch10_logistic as logistic
from mlbook.algorithms.ch07_linear_algebra import Vector, dot, times
from mlbook.algorithms.ch10_logistic_lbfgs import lbfgs
from mlbook.algorithms.ch10_logistic_penalty import as_given, penalised, rescaled
from mlbook.base import Fitted, Unfitted, setting
from mlbook.fast.sparse import QuickTimes
from mlbook.models.class_weights import ClassWeight, check_class_weight, row_weights
from mlbook.models.linear.formula import Formula, apply_all
from mlbook.probabilities import PredictsLikeliest, scored_classes, to_probabilities
from mlbook.stats import deviation, is_constant, mean, median
from mlbook.support.cells import Label, Labels
from mlbook.support.display import counted
from mlbook.support.errors import ConvergenceWarning
from mlbook.support.inputs import class_numbers, classes_of, features, labels_for
from mlbook.support.progress import track
from mlbook.support.settings import (
    check_choice,
    check_flag,
    check_number,
    check_positive,
    check_whole,
)
from mlbook.table import Table


def _check_c(name: str, value: float) -> None:
    if value != inf:
        check_positive(f"{name}, if not inf,", value)


class LogisticRegression(Unfitted, kw_only=True):
    """A linear classifier with probabilities. A smaller `C` is a stronger penalty; inf is none.

    `solver` is "lbfgs", or "descent" for plain gradient descent at `learning_rate`. Either stops
    when the gradient is within `tol` of zero, or warns after `max_iter` steps. With `tol=0` it
    goes on as long as it can, up to `max_iter`, and does not warn. A step uses every row once, and
    so is also called an epoch.

    With `standardize`, it works on standardised columns and converts the weights back: the same
    weights, reached sooner. Turn it off to see the very steps that you would work out by hand.
    """

    C: float = setting(_check_c, default=1.0)
    class_weight: ClassWeight = setting(check_class_weight, default=None)
    standardize: bool = setting(check_flag, default=True)
    max_iter: int = setting(check_whole, default=2000)
    tol: float = setting(check_number, default=1e-7, least=0)
    solver: str = setting(check_choice, default="lbfgs", choices=["lbfgs", "descent"])
    learning_rate: float = setting(check_positive, default=1.0)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedLogisticRegression":
        labels, columns = labels_for(x, t), list(features(x, x.names).values())
        classes, weight_of_row = classes_of(labels), row_weights(labels, self.class_weight)
        total = fsum(weight_of_row)
        shares, strength = [weight / total for weight in weight_of_row], 1 / (self.C * total)
        scales = [_origin_and_unit(c, strength) if self.standardize else (0, 1) for c in columns]
        origins, units = zip(*scales, strict=True)
        seen = rescaled(columns, origins, units) if self.standardize else columns
        curvature = _Curvature(seen, shares, strength, units)
        loss = logistic.log_loss(
            curvature.rows, class_numbers(labels, classes), shares, curvature.times
        )
        loss = penalised(loss, strength, units) if strength else loss

        zeros = [0.0] * (1 + len(columns)) * len(scored_classes(classes))
        if self.solver == "descent":
            path = logistic.gradient_descent(loss, zeros, self.learning_rate)
        else:
            path = lbfgs(loss, zeros, curvature.hessian_diagonal)
        if len(classes) == 1:  # every row is already certain of the only class there is
            path = repeat(logistic.Position(zeros, 0.0, zeros))
        weights, losses, converged = follow(
            path, self.max_iter, lambda at: self.tol > 0 and curvature.is_flat(at, self.tol)
        )
        if self.tol > 0 and not converged:
            warn(self._advice(losses), ConvergenceWarning, stacklevel=2)

        formulas = tuple(
            Formula(intercept, dict(zip(x.names, w, strict=True)))
            for intercept, w in as_given(weights, origins, units)
        )
        means = tuple(map(mean, columns))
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


class FittedLogisticRegression(Fitted, PredictsLikeliest):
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
        from mlbook.words import linear

        return linear.describe_logistic(self)

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import linear

        return linear.explain_scores(self, x, row)


def follow(
    path: Iterator[logistic.Position],
    max_iter: int,
    has_converged: Callable[[logistic.Position], bool],
) -> tuple[Vector, list[float], bool]:
    """The weights that an optimiser reaches, each loss on the way, and whether it converged.

    It stops after `max_iter` steps at most, and sooner if the next loss would overflow.
    """
    here = next(path)
    losses = [here.loss]
    for _ in track(range(max_iter), max_iter, "lowering the loss"):
        if has_converged(here):
            return here.weights, losses, True
        there = next(path, None)
        if there is None or not isfinite(there.loss):
            break
        here = there
        losses.append(here.loss)
    return here.weights, losses, has_converged(here)


def _origin_and_unit(cells: Vector, strength: float) -> tuple[float, float]:
    """How to rescale a column. Unlike the mean, the median is not dragged off by an outlier.

    A column of tiny numbers needs a huge weight, whose penalty would be too steep to descend, so
    the unit is never less than 2 * sqrt(strength). An endless unit turns a column into zeros.
    """
    if is_constant(cells):
        return cells[0], inf
    return median(cells), hypot(deviation(cells), 2 * sqrt(strength))


class _Curvature:
    """The rescaled rows, and how the loss curves over them: that shows where the bottom is."""

    def __init__(
        self, columns: Sequence[Vector], shares: Vector, strength: float, units: Vector
    ) -> None:
        columns = [[1.0] * len(shares), *columns]
        self.rows = list(zip(*columns, strict=True))
        self.squares = [list(map(mul, column, column)) for column in columns]
        self.shares, self.of_penalty = shares, [0.0, *(strength / unit / unit for unit in units)]
        self.times = QuickTimes() if fast.wanted(len(shares) * len(units)) else times

    def hessian_diagonal(self, weights: Vector) -> list[float]:
        """Each weight's curvature (how fast its slope changes): mean of p * (1 - p) * value^2.

        All classes share their mean p * (1 - p). L-BFGS then keeps each column's weights adding up
        to zero over the classes, as they do at the minimum.
        """
        scores = [self.times(self.rows, w) for w in logistic.by_class(weights, len(self.squares))]
        rows = zip(logistic.probabilities(scores), self.shares, strict=True)
        variances = [share * (1 - dot(p, p)) / len(p) for p, share in rows]
        parts = zip(self.times(self.squares, variances), self.of_penalty, strict=True)
        return [max(of_loss, 0.0) + of_penalty for of_loss, of_penalty in parts] * len(scores)

    def is_flat(self, at: logistic.Position, tol: float) -> bool:
        """Whether no part of the gradient is steeper than tol, nor than tol * sqrt(its curvature).

        One huge value squeezes the rest of a standardised column together. The gradient is then
        tiny long before the bottom, and only the second test sees that there is far to go.
        """
        return max(map(abs, at.gradient)) <= tol and all(
            abs(slope) <= tol * sqrt(curvature)
            for slope, curvature in zip(at.gradient, self.hessian_diagonal(at.weights), strict=True)
        )
