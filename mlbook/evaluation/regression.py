"""Chapter 7: how far predicted numbers are from the actual ones.

A row's residual is its actual value less its prediction. Each score here sums up the residuals in
one number. The functions of the same names in `mlbook` check the two lists, and then run these.
"""

from collections.abc import Sequence
from math import sqrt

from mlbook.stats import mean


def mean_absolute_error(actual: Sequence[float], predicted: Sequence[float]) -> float:
    """MAE, the size of a typical miss: the `mean` of |actual - predicted|.

    >>> mean_absolute_error([10, 20], [11, 13])
    4.0
    """
    return mean([abs(a - p) for a, p in zip(actual, predicted, strict=True)])


def root_mean_squared_error(actual: Sequence[float], predicted: Sequence[float]) -> float:
    """RMSE, in which large misses count for more: `sqrt(mean((actual - predicted)^2))`.

    >>> root_mean_squared_error([10, 20], [11, 13])
    5.0
    """
    return sqrt(mean([(a - p) ** 2 for a, p in zip(actual, predicted, strict=True)]))


def r2_score(actual: Sequence[float], predicted: Sequence[float]) -> float:
    """R², which is 1 for no error and 0 for always guessing the mean of the actual values.

        R² = 1 - mean((actual - predicted)^2) / mean((actual - mean(actual))^2)

    The actual values are not all the same.

    >>> r2_score([1, 2, 3], [1, 2, 4])
    0.5
    """
    average = mean(actual)
    squared_error = mean([(a - p) ** 2 for a, p in zip(actual, predicted, strict=True)])
    variance = mean([(a - average) ** 2 for a in actual])
    return 1 - squared_error / variance
