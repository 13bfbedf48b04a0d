"""Chapters 7 and 12: least squares, ridge and the lasso, on tables.

>>> x = Table.from_columns({"rooms": [1, 2, 3]})
>>> fitted = LinearRegression().fit(x, [150, 200, 250])
>>> fitted.intercept, fitted.coefficients
(100.0, {'rooms': 50.0})
"""

from collections.abc import Sequence
from functools import partial
from math import hypot, inf
from warnings import warn

from mlbook import fast
from mlbook.algorithms.ch07_linear_algebra import Gram, Vector, add_scaled, gram
from mlbook.algorithms.ch07_regression import Method, least_squares, linear_regression
from mlbook.algorithms.ch12_lasso import lasso, residuals_of
from mlbook.algorithms.ch12_ridge import ridge
from mlbook.algorithms.ch12_wide import on_fewer_columns
from mlbook.base import Fitted, Unfitted, setting
from mlbook.fast.lasso import head_start
from mlbook.fast.sparse import quick_gram
from mlbook.models.linear.formula import Formula
from mlbook.stats import is_constant, mean
from mlbook.support.cells import Labels
from mlbook.support.errors import ConvergenceWarning, DataError
from mlbook.support.inputs import features, labels_for
from mlbook.support.progress import waiting
from mlbook.support.settings import check_number, check_whole
from mlbook.table import Table

PATIENCE = 300_000  # cells that the lasso sweeps over, before the rest gets a head start


class LinearRegression(Unfitted):
    """Least squares. A column that is a mix of earlier ones gets a coefficient of 0.

    With more columns than rows, many formulas fit equally well; it takes the least sum(w^2).
    """

    def fit(self, x: Table, t: Labels | None = None) -> "FittedLinearModel":
        return Ridge(alpha=0).fit(x, t)


class Ridge(Unfitted):
    """Minimises the squared error + alpha * sum(w^2). Standardise the columns first."""

    alpha: float = setting(check_number, default=1.0, least=0)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedLinearModel":
        return _fit(x, t, self._coefficients)

    def _coefficients(self, columns: Sequence[Vector], t: Vector) -> list[float]:
        products = quick_gram if fast.wanted(len(columns) * len(t)) else gram
        method: Method = partial(_refined_least_squares, gram=products)
        if self.alpha:
            method = partial(ridge, alpha=self.alpha, gram=products)
        return on_fewer_columns(columns, t, method) if len(columns) > len(t) else method(columns, t)


class Lasso(Unfitted):
    """Standardise the columns first. The error is a sum: scikit-learn's alpha is ours / rows.

    It stops when no coefficient's move changes the predictions by `tol` of the labels' spread.
    """

    alpha: float = setting(check_number, default=1.0, least=0)
    max_iter: int = setting(check_whole, default=10_000)
    tol: float = setting(check_number, default=1e-10, least=0)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedLinearModel":
        return _fit(x, t, self._coefficients)

    def _coefficients(self, columns: Sequence[Vector], t: Vector) -> list[float]:
        cells = max(len(columns) * len(t), 1)
        first = 0 if fast.wanted(cells) else min(PATIENCE // cells, (self.max_iter + 1) // 2)
        w, settled = lasso(columns, t, self.alpha, [0.0] * len(columns), first, self.tol)
        if not settled and first < self.max_iter:
            if fast.wanted(work=inf):  # there is no telling how many more sweeps it needs
                w = head_start(columns, t, self.alpha, self.tol * hypot(*t))
            w, settled = lasso(columns, t, self.alpha, w, self.max_iter - first, self.tol)
        if not settled:
            message = f"the lasso had not settled after max_iter={self.max_iter} sweeps"
            warn(f"{message}; raise max_iter or alpha", ConvergenceWarning, stacklevel=5)
        return w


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
        from mlbook.words import linear

        return linear.describe_regression(self)

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import linear

        return linear.explain_regression(self, x, row)


def _fit(x: Table, t: Labels | None, method: Method) -> FittedLinearModel:
    labels, columns = labels_for(x, t, "number"), features(x, x.names)
    means = tuple(map(mean, columns.values()))
    usable = [_squarable(name, cells) for name, cells in columns.items()]
    with waiting(f"fitting {len(columns):,} columns"):
        intercept, w = linear_regression(usable, labels, method)
    return FittedLinearModel(Formula(intercept, dict(zip(columns, w, strict=True))), means)


def _squarable(name: str, cells: Vector) -> Vector:
    """The cells, or zeros if they differ only by rounding, which a fit would magnify."""
    if is_constant(cells):
        return [0.0] * len(cells)
    if not 1e-150 < max(cells) - min(cells) < 1e150:
        raise DataError(
            f"column {name!r} is too large or too small to square; "
            "scale it first, for example with the step StandardScaler()"
        )
    return cells


def _refined_least_squares(columns: Sequence[Vector], t: Vector, gram: Gram) -> list[float]:
    """A year, its square and its cube are so alike that their terms are huge and nearly cancel.

    That magnifies rounding, and fitting the residuals too mends it (iterative refinement).
    """
    w = least_squares(columns, t, gram)
    sizes = (abs(weight) * hypot(*column) for weight, column in zip(w, columns, strict=True))
    if sum(sizes) > 1000 * hypot(*t):
        return add_scaled(w, 1, least_squares(columns, residuals_of(columns, t, w), gram))
    return w
