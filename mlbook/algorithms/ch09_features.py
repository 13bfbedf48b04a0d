"""Chapter 9: better columns for the same model, by standardising and by multiplying.

Standardising gives every column the same centre and spread, whatever its unit.

A linear model can draw only straight lines through its columns. Give it a column's square and it
can bend; give it the product of two, and the effect of one can depend on the other. Such new
columns are called polynomial features.
"""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import fsum, prod, sqrt
from typing import Any

from .ch02_preprocessing import mean


def deviation(values: Sequence[float], ddof: int = 0) -> float:
    """The standard deviation: the root of the variance, the mean squared distance from the mean.

    That mean divides by `len(values) - ddof`. With ddof 0 it describes these very values, and with
    1 it estimates the spread of whatever they are a sample of.

    >>> deviation([1, 5]), deviation([1, 4, 7], ddof=1)
    (2.0, 3.0)
    """
    centre = mean(values)
    variance = fsum([(value - centre) ** 2 for value in values]) / (len(values) - ddof)
    return sqrt(variance)


def standardise(cells: Sequence[Any], centre: float, spread: float) -> list[Any]:
    """Each cell's z-score, `(cell - centre) / spread`. A blank stays blank.

    The centre is the mean of the training rows and the spread is their deviation, so that those
    rows end with a mean of 0 and a deviation of 1.

    >>> standardise([1, 5, None, 9], centre=mean([1, 5]), spread=deviation([1, 5]))
    [-1.0, 1.0, None, 3.0]
    """
    return [None if cell is None else (cell - centre) / spread for cell in cells]


def terms_of(names: Sequence[str], degree: int) -> list[tuple[str, ...]]:
    """Every choice of 2 to `degree` of the names, with repeats, the shortest first.

    The names keep their order, within a term and from one to the next, so there is no ("b", "a").

    >>> terms_of(["a", "b"], degree=2)
    [('a', 'a'), ('a', 'b'), ('b', 'b')]
    """
    return [term for d in range(2, degree + 1) for term in combinations_with_replacement(names, d)]


def multiply(columns: Sequence[Sequence[Any]]) -> list[Any]:
    """A term's new column: the product of these columns in each row, or a blank if any is blank.

    >>> a, b = [2, 5], [3, None]
    >>> multiply([a, a]), multiply([a, b])
    ([4, 25], [6, None])
    """
    return [None if None in row else prod(row) for row in zip(*columns)]
