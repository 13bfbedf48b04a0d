"""Chapter 7: correlation, which says how well a straight line can predict one column from another.

Before fitting a line, it pays to see which columns go with the target, and with each other. A
correlation runs from -1, for points on a falling line, through 0 to 1, for points on a rising one.
It sees only straight lines, so look at a scatter plot too; and it does not say what causes what.
"""

from collections.abc import Sequence
from math import sqrt

from .ch02_preprocessing import mean


def covariance(xs: Sequence[float], ys: Sequence[float]) -> float:
    """The mean of `(x - mean(xs)) * (y - mean(ys))`: positive if x and y tend to be high together.

    A column's covariance with itself is its variance.

    >>> covariance([1, 3], [10, 30]), covariance([1, 3], [1, 3])
    (10.0, 1.0)
    """
    x_centre, y_centre = mean(xs), mean(ys)
    return mean([(x - x_centre) * (y - y_centre) for x, y in zip(xs, ys)])


def correlation(xs: Sequence[float], ys: Sequence[float]) -> float:
    """Pearson's r: the covariance with both columns' units divided out. Neither may be constant.

    >>> correlation([1, 2, 3], [30, 20, 10]), correlation([1, 2, 3], [1, 3, 2])
    (-1.0, 0.5)
    """
    return covariance(xs, ys) / sqrt(covariance(xs, xs) * covariance(ys, ys))
