"""Chapters 7 and 12: linear regression, plain and with a ridge penalty.

Both find the weighted sum of the columns whose squared errors add up to the least. Ridge also
counts alpha * sum(coefficient^2), which keeps the coefficients small when rows are few. The
intercept is never penalised.

>>> x = Table.from_columns({"rooms": [1, 2, 3]})
>>> fitted = LinearRegression().fit(x, [150, 200, 250])
>>> round(fitted.intercept, 6), round(fitted.coefficients["rooms"], 6)
(100.0, 50.0)
"""

from collections.abc import Sequence
from dataclasses import dataclass

from mlbook.models.linear.formula import Formula, tabulate
from mlbook.models.linear.least_squares import NormalEquations
from mlbook.protocols import Fitted, Unfitted
from mlbook.support.cells import Label
from mlbook.support.settings import check_number
from mlbook.table import Table


@dataclass(frozen=True)
class LinearRegression(Unfitted):
    """Least squares. A column that is a mix of earlier ones gets a coefficient of 0."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedLinearModel":
        return Ridge(alpha=0).fit(x, t)


@dataclass(frozen=True)
class Ridge(Unfitted):
    """Chapter 12: minimises the squared error + alpha * sum(w^2). Standardise the columns first."""

    alpha: float = 1.0

    def __post_init__(self) -> None:
        check_number("alpha", self.alpha, least=0)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedLinearModel":
        equations = NormalEquations(x, t, self.alpha)
        return FittedLinearModel(equations.formula(equations.solve()))


@dataclass(frozen=True)
class FittedLinearModel(Fitted):
    """What least squares, ridge and lasso each learn: one formula."""

    formula: Formula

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
