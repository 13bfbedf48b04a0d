"""Chapter 10: logistic regression, for two classes or many.

Each class gets a score, a weighted sum of the columns, and softmax turns the scores into
probabilities. Fitting looks for the weights w that minimise

    sum over rows of -log(the probability given to the row's own class)  +  sum(w^2) / (2 * C)

The first part is the log loss. The second is a penalty on large weights: without it, classes that
a straight line can part would drive the weights up for ever. The intercept is not penalised.

>>> x = Table.from_columns({"hours": [1, 2, 3, 4]})
>>> fitted = LogisticRegression().fit(x, ["fail", "fail", "pass", "pass"])
>>> [round(p, 3) for p in fitted.predict_proba(Table.from_columns({"hours": [2.5]}))[0]]
[0.5, 0.5]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, hypot, log, sqrt
from warnings import warn

from mlbook.class_weights import ClassWeight, check_class_weight, row_weights
from mlbook.linalg import dot
from mlbook.models.linear.descent import descend
from mlbook.models.linear.formula import Formula, apply_all, tabulate
from mlbook.probabilities import likeliest, scored_classes, to_probabilities
from mlbook.protocols import Fitted, Unfitted
from mlbook.shortcuts.sparse import SparseColumn, weighted_sums
from mlbook.stats import deviation, mean
from mlbook.support.cells import Label
from mlbook.support.errors import ConvergenceWarning
from mlbook.support.inputs import class_numbers, classes_of, features, labels_for
from mlbook.support.settings import check_flag, check_number, check_positive, check_whole
from mlbook.table import Table

TYPICAL_CURVATURE = 0.02  # of the log loss near its minimum, where most rows are nearly certain


@dataclass(frozen=True, kw_only=True)
class LogisticRegression(Unfitted):
    """A linear classifier with probabilities. A smaller `C` is a stronger penalty.

    With `standardize`, the descent works in standardised units and converts the weights back. The
    best weights are the same either way, but it reaches them far sooner.
    """

    C: float = 1.0
    class_weight: ClassWeight = None
    standardize: bool = True
    max_iter: int = 2000
    tol: float = 1e-7

    def __post_init__(self) -> None:
        check_positive("C", self.C)
        check_class_weight(self.class_weight)
        check_flag("standardize", self.standardize)
        check_whole("max_iter", self.max_iter)
        check_number("tol", self.tol, least=0)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedLogisticRegression":
        objective = _Objective(self, x, labels_for(x, t))
        weights, losses, converged = descend(objective, objective.size, self.max_iter, self.tol)
        if not converged:
            message = f"logistic regression had not settled after max_iter={self.max_iter} epochs"
            warn(f"{message}; raise max_iter, or lower C", ConvergenceWarning, stacklevel=2)
        formulas = tuple(objective.formula(x.names, part) for part in objective.parts(weights))
        return FittedLogisticRegression(objective.classes, formulas, tuple(losses), converged)


class _Objective:
    """The quantity to minimise, divided by the rows' total weight, and its gradient."""

    def __init__(self, settings: LogisticRegression, x: Table, labels: list[Label]) -> None:
        self.classes = classes_of(labels)
        self.t = class_numbers(labels, self.classes)
        weight_of_row = row_weights(labels, settings.class_weight)
        total = fsum(weight_of_row)
        self.shares = [weight / total for weight in weight_of_row]
        self.penalty = 1 / (settings.C * total)
        # A column of tiny numbers needs a huge weight, whose penalty would be too steep to descend.
        least_unit = sqrt(self.penalty / TYPICAL_CURVATURE)
        self.columns = [
            SparseColumn(cells, mean(cells), hypot(deviation(cells), least_unit))
            if settings.standardize
            else SparseColumn(cells, origin=0, unit=1)
            for cells in features(x, x.names).values()
        ]
        self.size = len(scored_classes(self.classes)) * (len(self.columns) + 1)

    def parts(self, weights: Sequence[float]) -> list[Sequence[float]]:
        """The one long list of weights, cut into an intercept and coefficients for each score."""
        length = len(self.columns) + 1
        return [weights[start : start + length] for start in range(0, self.size, length)]

    def __call__(self, weights: Sequence[float]) -> tuple[float, list[float]]:
        parts = self.parts(weights)
        scores = [weighted_sums(self.columns, part[1:], part[0], len(self.t)) for part in parts]
        rows = list(
            zip(to_probabilities(scores, len(self.classes)), self.t, self.shares, strict=True)
        )
        loss = -fsum([share * log(p[own] or 1e-300) for p, own, share in rows])
        gradient = []
        for k, part in enumerate(parts, start=len(self.classes) - len(parts)):
            # The log loss rises with class k's score by: its probability, less 1 if it is right.
            errors = [share * (p[k] - (own == k)) for p, own, share in rows]
            total = fsum(errors)
            gradient.append(total)
            for column, weight in zip(self.columns, part[1:], strict=True):
                raw = weight / column.unit
                loss += self.penalty * raw * raw / 2
                gradient.append(column.dot(errors, total) + self.penalty * raw / column.unit)
        return loss, gradient

    def formula(self, names: Sequence[str], part: Sequence[float]) -> Formula:
        """One score's weights, converted back to the columns' own units."""
        raw = [weight / column.unit for column, weight in zip(self.columns, part[1:], strict=True)]
        intercept = part[0] - dot(raw, [column.origin for column in self.columns])
        return Formula(intercept, dict(zip(names, raw, strict=True)))


@dataclass(frozen=True)
class FittedLogisticRegression(Fitted):
    """A formula for each class's score (for two classes, just the second's), and the loss curve."""

    classes: tuple[Label, ...]
    formulas: tuple[Formula, ...]
    losses: tuple[float, ...]
    converged: bool

    @property
    def epochs(self) -> int:
        return len(self.losses) - 1

    def predict(self, x: Table) -> list[Label]:
        return likeliest(self.classes, self.predict_proba(x))

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        return to_probabilities(apply_all(self.formulas, x), len(self.classes))

    def describe(self) -> str:
        state = "settled" if self.converged else "not yet settled"
        weights = tabulate(self.formulas, scored_classes(self.classes))
        return f"Logistic regression, {state} after {self.epochs} epochs. Its weights:\n{weights}"
