"""Chapter 7: linear regression by least squares, and how far off its predictions are.

A prediction is an intercept, plus each column times its coefficient. A residual is a label less its
prediction, and we want the coefficients w that leave the least sum of squared residuals. Once the
columns X and the labels t are centred, the intercept drops out, and w solves the normal equations:

    X'X w = X't

X'X holds the dot product of every pair of columns, and X't that of each column with the labels.

>>> rooms, price = [1, 2, 3], [150, 200, 250]
>>> linear_regression([rooms], price, least_squares)
(100.0, [50.0])
"""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import TypeAlias

from .ch02_preprocessing import mean
from .ch07_linear_algebra import Gram, Vector, dot, gram, solve, times, weighted_sum

Method: TypeAlias = Callable[[Sequence[Vector], Vector], list[float]]  # such as `least_squares`


def centred(values: Vector) -> list[float]:
    """Each value less the mean. A constant column gives exact zeros.

    >>> centred([1, 2, 6]), centred([0.1, 0.1, 0.1])
    ([-2.0, -1.0, 3.0], [0.0, 0.0, 0.0])
    """
    if min(values) == max(values):  # in floats, the mean of three 0.1s is a little over 0.1
        return [0.0] * len(values)
    centre = mean(values)
    return [value - centre for value in values]


def least_squares(columns: Sequence[Vector], t: Vector, gram: Gram = gram) -> list[float]:
    """A coefficient for each centred column: what `solve` makes of the normal equations.

    >>> least_squares([[-1, 0, 1]], t=[-50, 0, 50])
    [50.0]
    """
    return solve(gram(columns), times(columns, t))


def linear_regression(
    columns: Sequence[Vector], t: Vector, method: Method
) -> tuple[float, list[float]]:
    """The intercept, and the coefficients that `method` finds for the `centred` columns and labels.

    The intercept is such that a row of the columns' means is predicted to have the mean label.
    """
    w = method([centred(column) for column in columns], centred(t))
    return mean(t) - dot(w, [mean(column) for column in columns]), w


def predict(intercept: float, w: Vector, columns: Sequence[Vector]) -> list[float]:
    """For each row, the intercept plus each column's value there times its coefficient.

    >>> predict(100, [50, -2], columns=[[3, 1], [10, 0]])
    [230, 150]
    """
    return weighted_sum([intercept] * len(columns[0]), w, columns)


def mean_absolute_error(actual: Vector, predicted: Vector) -> float:
    """MAE, the size of a typical miss: the mean of `abs(actual - predicted)`.

    >>> mean_absolute_error([10, 20], [11, 13])
    4.0
    """
    return mean([abs(a - p) for a, p in zip(actual, predicted, strict=True)])


def mean_squared_error(actual: Vector, predicted: Vector) -> float:
    """MSE, in which large misses count for more: the mean of `(actual - predicted) ** 2`."""
    return mean([(a - p) ** 2 for a, p in zip(actual, predicted, strict=True)])


def root_mean_squared_error(actual: Vector, predicted: Vector) -> float:
    """RMSE, the square root of the MSE, which is in the labels' own unit.

    >>> root_mean_squared_error([10, 20], [11, 13])
    5.0
    """
    return sqrt(mean_squared_error(actual, predicted))


def r2_score(actual: Vector, predicted: Vector) -> float:
    """R²: 1, less the MSE as a share of the MSE of always guessing the mean actual value.

    The actual values must not all be equal.

    >>> r2_score([1, 2, 3], [1, 2, 4])
    0.5
    """
    guesses = [mean(actual)] * len(actual)
    return 1 - mean_squared_error(actual, predicted) / mean_squared_error(actual, guesses)
