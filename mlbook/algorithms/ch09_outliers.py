"""Chapter 9: finding outliers, the values that lie far from the rest.

A quarter of the values lie below the first quartile, Q1, and a quarter above the third, Q3. The
gap between them is the interquartile range, IQR. One wild value can move a mean or a deviation by
any amount, but it hardly moves the quartiles, so they make a good yardstick for finding it.
"""

from collections.abc import Sequence
from math import ceil, floor


def quantile(values: Sequence[float], q: float) -> float:
    """The value at position `(len(values) - 1) * q` in sorted order, counting from 0.

    A position such as 0.75 means three quarters of the way from the value at 0 to the value at 1.

    >>> quantile([10, 20, 30, 40], 0.25)
    17.5
    """
    ordered = sorted(values)
    position = (len(ordered) - 1) * q
    below, above = ordered[floor(position)], ordered[ceil(position)]
    return below + (above - below) * (position - floor(position))


def iqr_fences(values: Sequence[float], factor: float = 1.5) -> tuple[float, float]:
    """Tukey's fences, which stand `factor` IQRs below Q1 and as far above Q3.

    >>> iqr_fences([1, 2, 3, 4, 100])
    (-1.0, 7.0)
    """
    q1, q3 = quantile(values, 0.25), quantile(values, 0.75)
    iqr = q3 - q1
    return q1 - factor * iqr, q3 + factor * iqr


def iqr_outliers(values: Sequence[float], factor: float = 1.5) -> list[bool]:
    """For each value, whether it lies beyond a fence. One on a fence is no outlier.

    >>> iqr_outliers([1, 2, 3, 4, 100])
    [False, False, False, False, True]
    """
    low, high = iqr_fences(values, factor)
    return [value < low or value > high for value in values]
