"""Summaries of a list of numbers: the formulas of chapters 2 to 9, with their hard cases."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import isnan, ulp

from mlbook.algorithms import (
    ch02_preprocessing,
    ch07_correlation,
    ch08_preparing,
    ch09_features,
    ch09_outliers,
)
from mlbook.support.cells import Cell
from mlbook.support.errors import DataError
from mlbook.support.settings import check_number


def mean(values: Sequence[float]) -> float:
    """The sum over the count."""
    values = _numbers(values)
    if values[0] == values[-1] and len(set(values)) == 1:
        return float(values[0])  # dividing would make 0.10000000000000002 of three 0.1s
    try:
        return ch02_preprocessing.mean(values)
    except OverflowError:
        raise DataError(f"numbers as large as {max(values, key=abs):g} cannot be added") from None


def median(values: Sequence[float]) -> float:
    """Chapter 8's median, taken of the halves so that the largest floats cannot overflow."""
    return 2 * ch08_preparing.median([value / 2 for value in _numbers(values)])


def deviation(values: Sequence[float], ddof: int = 0) -> float:
    """The standard deviation. Its variance divides by `len(values) - ddof`."""
    if len(values) <= ddof:
        raise DataError(f"a deviation with ddof={ddof} needs at least {ddof + 1} values")
    values, unit = _squarable(_numbers(values))
    return unit * ch09_features.deviation(values, ddof) if unit else 0.0


def correlation(first: Sequence[Cell], second: Sequence[Cell]) -> float | None:
    """Pearson's r over the rows that have both values, or None if either is constant there."""
    pairs = [pair for pair in zip(first, second, strict=True) if None not in pair]
    sides = list(zip(*pairs, strict=True))
    if not pairs or any(map(is_constant, sides)):
        return None
    (xs, _), (ys, _) = map(_squarable, sides)
    return max(-1.0, min(ch07_correlation.correlation(xs, ys), 1.0))


def is_constant(values: Sequence[float]) -> bool:
    """Whether the values differ only by rounding. Dividing by such a spread would magnify noise.

    >>> is_constant([0.3, 0.1 + 0.2]), is_constant([1e-20, 3e-20])
    (True, False)
    """
    low, high = min(values), max(values)
    return high - low <= 16 * ulp(high)  # an ulp is the gap from a float to the next


def quantile(values: Sequence[float], q: float) -> float:
    """The value that lies the share q of the way through the values in sorted order."""
    if not 0 <= q <= 1:
        raise DataError(f"a quantile lies from 0 to 1, not at {q!r}")
    return ch09_outliers.quantile(_numbers(values), q)


def iqr_fences(values: Sequence[float], factor: float = 1.5) -> tuple[float, float]:
    """The range outside which a value is an outlier: `factor` IQRs beyond each quartile."""
    check_number("factor", factor, least=0)
    return ch09_outliers.iqr_fences(_numbers(values), factor)


def iqr_outliers(values: Sequence[float], factor: float = 1.5) -> list[bool]:
    """For each value, whether it lies beyond `iqr_fences`. One on a fence is no outlier."""
    check_number("factor", factor, least=0)
    return ch09_outliers.iqr_outliers(_numbers(values), factor)


def _squarable(values: Sequence[float]) -> tuple[Sequence[float], float]:
    """The values in a unit whose powers neither overflow nor vanish, and it: 0 if all are equal."""
    low, high = min(values), max(values)
    if low == high:
        return values, 0.0
    if 1e-50 < high - low < 1e50:
        return values, 1.0
    unit = max(high, -low)
    return [value / unit for value in values], unit


def _numbers(values: Iterable[Cell]) -> list[float]:
    """The values as a list. Adding them up trips over text or None, and NaN spoils the sum."""
    with suppress(TypeError):
        numbers = values.tolist() if hasattr(values, "tolist") else list(values)  # NumPy's too
        if numbers and not isnan(sum(numbers)):
            return numbers
    raise DataError("a summary needs at least one number, and no blanks or text")
