"""Chapter 2: filling blanks, and holding back rows to test on."""

from collections.abc import Iterable, Sequence
from math import fsum
from random import Random
from typing import Any


def mean(values: Sequence[float]) -> float:
    """The sum over the count. `fsum` is a sum that rounds only once, at the end.

    >>> mean([1, 2, 6])
    3.0
    """
    return fsum(values) / len(values)


def mean_of_known(cells: Iterable[Any]) -> float:
    """The mean of the cells that are not blank. A blank is None, and at least one cell is not.

    >>> mean_of_known([0, None, 5])
    2.5
    """
    return mean([cell for cell in cells if cell is not None])


def fill_blanks(cells: Sequence[Any], value: Any) -> list[Any]:
    """The cells, with `value` in place of each blank. A blank is None; a zero is not.

    >>> fill_blanks([0, None, 5], 2)
    [0, 2, 5]
    """
    return [value if cell is None else cell for cell in cells]


def shuffled(items: Iterable[Any], rng: Random) -> list[Any]:
    """A new list of the items in random order, by the Fisher-Yates shuffle.

    From the last position down to 1, position i swaps with position `rng.randrange(i + 1)`.
    """
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = rng.randrange(i + 1)
        result[i], result[j] = result[j], result[i]
    return result
