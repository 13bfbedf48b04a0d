"""Chapters 1, 2, 8, 9 and 16: numbers that summarise a list of numbers.

Sums use `math.fsum`, which rounds once at the end. So a result depends neither on the order of
the rows nor on the version of Python.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import ceil, floor, fsum, hypot, isnan, sqrt, ulp

from mlbook.algorithms import ch08_preparing
from mlbook.support.cells import Cell, kind_of, present
from mlbook.support.errors import DataError
from mlbook.support.settings import check_number


def mean(values: Sequence[float]) -> float:
    """The sum over the count.

    >>> mean([1, 2, 6])
    3.0
    """
    values = _numbers(values)
    if values[0] == values[-1] and len(set(values)) == 1:
        return float(values[0])  # the division below would make 0.10000000000000002 of three 0.1s
    try:
        return fsum(values) / len(values)
    except OverflowError:
        raise DataError(f"numbers as large as {max(values, key=abs):g} cannot be added") from None


def centred(values: Sequence[float]) -> list[float]:
    """Each value less the mean.

    >>> centred([1, 2, 6])
    [-2.0, -1.0, 3.0]
    """
    centre = mean(values)
    return [value - centre for value in values]


def median(values: Sequence[float]) -> float:
    """Chapter 8's median, taken of the halves so that the largest floats cannot overflow."""
    return 2 * ch08_preparing.median([value / 2 for value in _numbers(values)])


def deviation(values: Sequence[float], ddof: int = 0) -> float:
    """The standard deviation: `sqrt(sum((value - mean)^2) / (n - ddof))`.

    With ddof 0 it describes these very values, and with 1 it estimates the deviation of whatever
    they are a sample of.

    >>> deviation([2, 4, 4, 4, 5, 5, 7, 9])
    2.0
    """
    n = len(values)
    if n <= ddof:
        raise DataError(f"a deviation with ddof={ddof} needs at least {ddof + 1} values")
    return hypot(*centred(values)) / sqrt(n - ddof)  # hypot is the root of the summed squares


def is_constant(values: Sequence[float]) -> bool:
    """Whether the values differ only by rounding. Dividing by such a spread would magnify noise.

    >>> is_constant([0.3, 0.1 + 0.2]), is_constant([1e-20, 3e-20])
    (True, False)
    """
    low, high = min(values), max(values)
    return high - low <= 16 * ulp(high)  # an ulp is the gap from a float to the next


def quantile(values: Sequence[float], q: float) -> float:
    """The value at position (n - 1) * q of the n values in sorted order, counting from 0.

    A position such as 1.25 means a quarter of the way from the value at 1 to the value at 2.

    >>> quantile([10, 20, 30, 40], 0.25)
    17.5
    """
    ordered = sorted(_numbers(values))
    if not 0 <= q <= 1:
        raise DataError(f"a quantile lies from 0 to 1, not at {q!r}")
    position = (len(ordered) - 1) * q
    below, above = ordered[floor(position)], ordered[ceil(position)]
    return below + (above - below) * (position - floor(position))


def iqr_fences(values: Sequence[float], factor: float = 1.5) -> tuple[float, float]:
    """The range outside which a value is an outlier: (Q1 - factor * IQR, Q3 + factor * IQR).

    Q1 is `quantile(values, 0.25)`, Q3 is the same at 0.75, and the interquartile range IQR is
    Q3 - Q1.

    >>> iqr_fences([1, 2, 3, 4, 100])
    (-1.0, 7.0)
    """
    check_number("factor", factor, least=0)
    first, third = quantile(values, 0.25), quantile(values, 0.75)
    return first - factor * (third - first), third + factor * (third - first)


def iqr_outliers(values: Sequence[float], factor: float = 1.5) -> list[bool]:
    """For each value, whether it lies beyond `iqr_fences`. One on a fence is no outlier.

    >>> iqr_outliers([1, 2, 3, 4, 100])
    [False, False, False, False, True]
    """
    low, high = iqr_fences(values, factor)
    return [not low <= value <= high for value in values]


def describe_cells(cells: Sequence[Cell]) -> dict[str, Cell]:
    """The usual summaries of a column. The deviation divides by n - 1, as a spreadsheet's does."""
    values = present(cells)
    found: dict[str, Cell] = {"kind": kind_of(values), "blanks": len(cells) - len(values)}
    found["distinct"] = len(set(values))
    if found["kind"] == "number":
        values.sort()
        found["mean"] = mean(values)
        found["deviation"] = deviation(values, ddof=1) if len(values) > 1 else None
        quartiles = {"min": 0.0, "25%": 0.25, "50%": 0.5, "75%": 0.75, "max": 1.0}
        found |= {title: quantile(values, q) for title, q in quartiles.items()}
    return found


def _numbers(values: Iterable[Cell]) -> list[float]:
    """The values as a list. Adding them up trips over text or None, and NaN spoils the sum."""
    with suppress(TypeError):
        numbers = values.tolist() if hasattr(values, "tolist") else list(values)  # NumPy's too
        if numbers and not isnan(sum(numbers)):
            return numbers
    raise DataError("a summary needs at least one number, and no blanks or text")
