"""Chapter 12: the lasso, whose penalty sets some coefficients to exactly zero.

It minimises  sum((t - prediction)^2) / 2 + alpha * sum(|w|).  The corner of |w| at zero rules out
a closed formula. But with the other coefficients held still, the best value of coefficient j is

    soft_threshold(rho, alpha) / dot(column j, column j)

where rho is the dot product of column j with the residuals that all the other columns leave.
Coordinate descent sets each coefficient so in turn, sweep after sweep, until none moves.

>>> x = Table.from_columns({"a": [-1, 1]})
>>> [Lasso(alpha).fit(x, [99, 101]).coefficients["a"] for alpha in (1, 3)]
[0.5, 0.0]
"""

from collections.abc import Sequence
from math import hypot, sqrt
from warnings import warn

from mlbook.algorithms.ch07_linear_algebra import Matrix, Vector, dot
from mlbook.base import Unfitted
from mlbook.models.linear.regression import CentredData, FittedLinearModel, normal_equations
from mlbook.shortcuts.active_set import head_start
from mlbook.shortcuts.edits import unchanged
from mlbook.shortcuts.working_set import on_working_set
from mlbook.support.cells import Label
from mlbook.support.errors import ConvergenceWarning
from mlbook.support.settings import check_number, check_whole
from mlbook.table import Table

PATIENCE = 10  # sweeps; any that are still needed after these get a head start


def soft_threshold(value: float, amount: float) -> float:
    """The value moved toward zero by `amount`, stopping at zero.

    >>> soft_threshold(5, 2), soft_threshold(-5, 2), soft_threshold(1, 2)
    (3, -3, 0.0)
    """
    if value > amount:
        return value - amount
    if value < -amount:
        return value + amount
    return 0.0


def sweep_coordinates(xtx: Matrix, xty: Vector, alpha: float, w: Vector) -> list[float]:
    """A copy of w with each entry in turn set to its best value, given the latest of the others.

    X'X and X't hold all the dot products needed: rho is xty[j], less xtx[j][i] * w[i] for every
    i but j. The best w[j] is soft_threshold(rho, alpha) / xtx[j][j]. A constant column has 0 for
    xtx[j][j], and is skipped.

    >>> sweep_coordinates([[2, 1], [1, 2]], xty=[9, 9], alpha=1, w=[0, 0])
    [4.0, 2.0]
    """
    w = list(w)
    for j, row in enumerate(xtx):
        if row[j]:
            w[j] = 0.0  # which leaves column j out of the dot product
            rho = xty[j] - dot(row, w)
            w[j] = soft_threshold(rho, alpha) / row[j]
    return w


def coordinate_descent(
    columns: Sequence[Vector], t: Vector, alpha: float, max_iter: int, negligible: float
) -> tuple[list[float], bool]:
    """The coefficients for centred columns and labels, and whether they settled in time.

    They start at zero. They have settled when no move changes the predictions by more than a
    `negligible` distance, and a move of 1 changes them by the length of the coefficient's column.
    """
    xtx, xty = normal_equations(columns, t)
    w = [0.0] * len(columns)
    for sweep in range(max_iter):
        if sweep == PATIENCE and _is_our_rule():
            w = head_start(xtx, xty, alpha, negligible)
        before, w = w, sweep_coordinates(xtx, xty, alpha, w)
        if all(abs(w[j] - before[j]) * sqrt(xtx[j][j]) <= negligible for j in range(len(w))):
            return w, True
    return w, False


def _is_our_rule() -> bool:
    """The two shortcuts are for the lasso alone, so they step aside if you change its rule."""
    return unchanged(soft_threshold, sweep_coordinates, coordinate_descent, normal_equations)


class Lasso(Unfitted):
    """Standardise the columns first. The error is a sum: scikit-learn's alpha is ours / rows.

    It stops when no coefficient's move changes the predictions by `tol` of the labels' spread.
    """

    alpha: float = 1.0
    max_iter: int = 10_000
    tol: float = 1e-10

    def __post_init__(self) -> None:
        super().__post_init__()
        check_number("alpha", self.alpha, least=0)
        check_whole("max_iter", self.max_iter)
        check_number("tol", self.tol, least=0)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedLinearModel:
        data = CentredData(x, t)
        problem = data.columns, data.t, self.alpha, self.max_iter, self.tol * hypot(*data.t)
        if len(x.names) <= 2 * len(x) or not _is_our_rule():
            w, settled = coordinate_descent(*problem)
        else:  # most of the columns will never leave zero, so it is shown a few at a time
            w, settled = on_working_set(coordinate_descent, *problem)
        if not settled:
            message = f"the lasso had not settled after max_iter={self.max_iter} sweeps"
            warn(f"{message}; raise max_iter or alpha", ConvergenceWarning, stacklevel=2)
        return data.model(w)
