"""Chapter 12: ridge regression, and choosing its penalty on validation rows.

With many columns and few rows, least squares fits the noise, with large coefficients that nearly
cancel. Ridge charges for their size. It finds the coefficients w with the least

    sum(residual ** 2) + alpha * sum(w ** 2)

which changes chapter 7's normal equations in one place: alpha is added to the diagonal of X'X.
The columns and labels are centred, so the intercept is never penalised.

>>> [ridge([[-1, 0, 1]], t=[-50, 0, 50], alpha=alpha) for alpha in (0, 2)]
[[50.0], [25.0]]
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from .ch07_linear_algebra import Gram, Matrix, Vector, gram, solve, times


def add_to_diagonal(matrix: Sequence[Vector], alpha: float) -> Matrix:
    """A new matrix, with alpha added to each entry [j][j].

    >>> add_to_diagonal([[5, 11], [11, 25]], alpha=1)
    [[6, 11], [11, 26]]
    """
    return [[*row[:j], row[j] + alpha, *row[j + 1 :]] for j, row in enumerate(matrix)]


def ridge(columns: Sequence[Vector], t: Vector, alpha: float, gram: Gram = gram) -> list[float]:
    """A coefficient for each centred column. With an alpha of 0, this is least squares."""
    return solve(add_to_diagonal(gram(columns), alpha), times(columns, t))


class Choice(NamedTuple):
    best: Any
    scores: dict[Any, float]  # of each value tried


def choose(values: Iterable[Any], validate: Callable[[Any], float], perfect: float) -> Choice:
    """The value whose score, `validate(value)`, is nearest to perfect. A tie goes to the earlier.

    Training rows always prefer no penalty, and choosing by the test rows would flatter their score.
    So `validate` scores on validation rows, which are held back from the training side.

    >>> choose([0, 1, 10], {0: 0.7, 1: 0.9, 10: 0.8}.get, perfect=1).best
    1
    """
    scores = {value: validate(value) for value in values}
    return Choice(min(scores, key=lambda value: abs(scores[value] - perfect)), scores)
