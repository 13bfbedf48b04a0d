"""Chapters 7 and 12: linear regression by least squares, plain and with a ridge penalty.

We want the coefficients w that minimise  sum((t - prediction)^2) + alpha * sum(w^2).  Once every
column and the labels t are centred, which means that each has had its mean taken away, the
intercept drops out, and the minimum is the solution of the normal equations:

    (X'X + alpha * I) w = X't

X is the table of features. X'X is the matrix whose entry [i][j] is the dot product of columns i and
j, and X't lists each column's dot product with the labels. I has ones on its diagonal and zeros
elsewhere. In chapter 7, alpha is 0. In chapter 12 it keeps the coefficients small when rows are
few; the intercept is never penalised.

>>> x = Table.from_columns({"rooms": [1, 2, 3]})
>>> fitted = LinearRegression().fit(x, [150, 200, 250])
>>> fitted.intercept, fitted.coefficients
(100.0, {'rooms': 50.0})
"""

from collections.abc import Sequence
from math import hypot

from mlbook.algorithms.ch07_linear_algebra import (
    Matrix,
    Vector,
    add_scaled,
    dot,
    every_pair,
    solve,
    weighted_sum,
)
from mlbook.base import Fitted, Unfitted
from mlbook.models.linear.formula import Formula, explain_value, tabulate
from mlbook.shortcuts.edits import unchanged
from mlbook.shortcuts.sparse import prepared, quick_dot
from mlbook.shortcuts.wide import Narrowed
from mlbook.stats import centred, is_constant, mean
from mlbook.support.cells import Label
from mlbook.support.errors import DataError
from mlbook.support.inputs import features, labels_for
from mlbook.support.settings import check_number
from mlbook.table import Table


def least_squares(columns: Sequence[Vector], t: Vector, alpha: float = 0.0) -> list[float]:
    """A coefficient for each column: make the `normal_equations`, `add_ridge`, and `solve` them.

    The columns and t are already centred. `add_ridge(xtx, alpha)` gives X'X with chapter 12's
    penalty on large coefficients. `alpha` is the penalty's strength, and 0 changes nothing.

    >>> least_squares([[-1, 0, 1]], [-50, 0, 50])
    [50.0]
    """
    xtx, xty = normal_equations(columns, t)
    return solve(add_ridge(xtx, alpha), xty)


def normal_equations(columns: Sequence[Vector], t: Vector) -> tuple[Matrix, list[float]]:
    """X'X, whose entry [i][j] is the `dot` of columns i and j; and X't, each column's dot with t.

    >>> normal_equations([[1, 2], [3, 4]], [1, 0])
    ([[5, 11], [11, 25]], [1, 3])
    """
    columns = prepared(columns)  # for speed alone: quick_dot gives what dot gives
    xtx = every_pair(quick_dot, columns)
    xty = [quick_dot(column, t) for column in columns]
    return xtx, xty


def add_ridge(xtx: Matrix, alpha: float) -> Matrix:
    """X'X + alpha * I: a new matrix, with alpha added to each entry of the diagonal.

    >>> add_ridge([[5, 11], [11, 25]], alpha=1)
    [[6, 11], [11, 26]]
    """
    return [[*row[:j], row[j] + alpha, *row[j + 1 :]] for j, row in enumerate(xtx)]


def intercept_for(coefficients: Vector, means: Vector, t_mean: float) -> float:
    """t_mean - dot(coefficients, means), so that the line passes through all the means.

    >>> intercept_for([2], means=[3], t_mean=10)
    4
    """
    return t_mean - dot(coefficients, means)


class LinearRegression(Unfitted):
    """Least squares. A column that is a mix of earlier ones gets a coefficient of 0.

    With more columns than rows, many formulas fit equally well; it takes the least sum(w^2).
    """

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedLinearModel":
        return Ridge(alpha=0).fit(x, t)


class Ridge(Unfitted):
    """Chapter 12: minimises the squared error + alpha * sum(w^2). Standardise the columns first."""

    alpha: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_number("alpha", self.alpha, least=0)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedLinearModel":
        data = CentredData(x, t)
        # With more columns than rows, mix them into fewer. Without a penalty, that is what picks
        # the least sum(w^2). With ours it only saves time, and with another it would be wrong.
        may_mix = self.alpha == 0 or unchanged(least_squares, normal_equations, add_ridge)
        if len(x.names) > len(x) and may_mix:
            narrow = Narrowed(data.columns, most=len(x) - 1)  # centring uses up one direction
            return data.model(narrow.widen(self._coefficients(narrow.columns, data.t)))
        return data.model(self._coefficients(data.columns, data.t))

    def _coefficients(self, columns: Sequence[Vector], t: Vector) -> list[float]:
        w = least_squares(columns, t, self.alpha)
        # A year, its square and its cube are so alike that their terms are huge and nearly cancel,
        # which magnifies rounding. Fitting the residuals too mends that (iterative refinement).
        sizes = (abs(weight) * hypot(*column) for weight, column in zip(w, columns, strict=True))
        if self.alpha == 0 and sum(sizes) > 1000 * hypot(*t):
            residuals = weighted_sum(t, [-weight for weight in w], columns)
            w = add_scaled(w, 1, least_squares(columns, residuals))
        return w


class CentredData:
    """The checked training columns and labels, each less its mean."""

    def __init__(self, x: Table, t: Sequence[Label] | None) -> None:
        labels = labels_for(x, t, "number")
        self.t, self.t_mean = centred(labels), mean(labels)
        self.means: dict[str, float] = {}
        self.columns: list[Vector] = []
        for name, cells in features(x, x.names).items():
            self.means[name] = centre = mean(cells)
            column = [0.0] * len(x) if is_constant(cells) else [cell - centre for cell in cells]
            if (length := hypot(*column)) and not 1e-150 < length < 1e150:
                raise DataError(
                    f"column {name!r} is too large or too small to square; "
                    "scale it first, for example with the step StandardScaler()"
                )
            self.columns.append(column)

    def model(self, w: Vector) -> "FittedLinearModel":
        """The model that has these coefficients, and the intercept that goes with them."""
        means, coefficients = tuple(self.means.values()), dict(zip(self.means, w, strict=True))
        return FittedLinearModel(Formula(intercept_for(w, means, self.t_mean), coefficients), means)


class FittedLinearModel(Fitted):
    """What least squares, ridge and lasso each learn: one formula."""

    formula: Formula
    means: tuple[float, ...] = ()  # of the training columns, for `explain`

    @property
    def intercept(self) -> float:
        return self.formula.intercept

    @property
    def coefficients(self) -> dict[str, float]:
        return dict(self.formula.coefficients)

    def predict(self, x: Table) -> list[float]:
        return self.formula.apply(x)

    def describe(self) -> str:
        words = "A linear model: the intercept, plus each column times its coefficient."
        return f"{words}\n{tabulate([self.formula], ['coefficient'])}"

    def explain(self, x: Table, row: int) -> str:
        """What each column adds to one row's prediction."""
        return explain_value(self.formula, self.means, x, row, "prediction")
