"""Chapter 12: the lasso, whose penalty sets some coefficients to exactly zero.

It minimises  sum((t - prediction)^2) / 2 + alpha * sum(|w|).  The corner of |w| at zero rules out
a closed formula. But the best value of one coefficient, with the others held still, is easy to
find. Coordinate descent does that for each in turn, sweep after sweep.

>>> x = Table.from_columns({"a": [-1, 1]})
>>> [round(Lasso(alpha).fit(x, [99, 101]).coefficients["a"], 6) for alpha in (1, 3)]
[0.5, 0.0]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import copysign, hypot
from warnings import warn

from mlbook.linalg import Matrix, add_scaled, dot, solve
from mlbook.models.linear.least_squares import NormalEquations
from mlbook.models.linear.regression import FittedLinearModel
from mlbook.protocols import Unfitted
from mlbook.support.cells import Label
from mlbook.support.errors import ConvergenceWarning
from mlbook.support.settings import check_number, check_whole
from mlbook.table import Table

DAMPING = 1e-11  # keeps `jump` solvable when there are more columns than rows


def soft_threshold(value: float, amount: float) -> float:
    """The value moved toward zero by `amount`, stopping at zero.

    >>> soft_threshold(5, 2), soft_threshold(-5, 2), soft_threshold(1, 2)
    (3.0, -3.0, 0.0)
    """
    return copysign(abs(value) - amount, value) if abs(value) > amount else 0.0


def sweep_coordinates(
    matrix: Matrix, right: list[float], costs: list[float], v: list[float]
) -> list[float]:
    """A copy of v with each entry in turn set to its best value, given the others.

    The matrix has ones on its diagonal. So with no penalty, the best v[j] would be
    v[j] + right[j] - matrix[j] . v. The penalty soft-thresholds that by costs[j].

    >>> sweep_coordinates([[1, 0.5], [0.5, 1]], right=[5, 5], costs=[1, 1], v=[0, 0])
    [4.0, 2.0]
    """
    v = list(v)
    for j, row in enumerate(matrix):
        v[j] = soft_threshold(v[j] + right[j] - dot(row, v), costs[j])
    return v


def jump(matrix: Matrix, right: list[float], costs: list[float], v: list[float]) -> list[float]:
    """A shortcut for columns so alike that sweeps would only creep along.

    While no sign changes, the penalty is a straight slope, and the minimum can be solved for as in
    least squares. So head straight there. If a coefficient reaches zero on the way, leave it at
    zero and aim again.
    """
    while True:
        active = [j for j, value in enumerate(v) if value]
        slopes = [right[j] - dot(matrix[j], v) - copysign(costs[j], v[j]) for j in active]
        damped = [[matrix[i][j] + DAMPING * (i == j) for j in active] for i in active]
        moves = dict(zip(active, solve(damped, slopes), strict=True))
        reaches_zero = {j: -v[j] / move for j, move in moves.items() if v[j] * move < 0}
        share = min([1.0, *reaches_zero.values()])
        v = add_scaled(v, share, [moves.get(j, 0.0) for j in range(len(v))])
        if share == 1:
            return v
        v[min(reaches_zero, key=reaches_zero.__getitem__)] = 0.0


@dataclass(frozen=True)
class Lasso(Unfitted):
    """Standardise the columns first. The error is a sum: scikit-learn's alpha is ours / rows."""

    alpha: float = 1.0
    max_iter: int = 10_000
    tol: float = 1e-10

    def __post_init__(self) -> None:
        check_number("alpha", self.alpha, least=0)
        check_whole("max_iter", self.max_iter)
        check_number("tol", self.tol, least=0)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedLinearModel:
        equations = NormalEquations(x, t)
        problem = equations.matrix, equations.right, [self.alpha / unit for unit in equations.units]
        negligible = self.tol * hypot(*equations.t)
        v = [0.0] * len(x.names)
        for _ in range(self.max_iter):
            before, v = v, sweep_coordinates(*problem, v)
            if max(map(abs, add_scaled(v, -1, before))) <= negligible:
                break
            if list(map(bool, v)) == list(map(bool, before)):
                v = jump(*problem, v)
        else:
            message = f"the lasso had not settled after max_iter={self.max_iter} sweeps"
            warn(f"{message}; raise max_iter or alpha", ConvergenceWarning, stacklevel=2)
        return FittedLinearModel(equations.formula(v))
