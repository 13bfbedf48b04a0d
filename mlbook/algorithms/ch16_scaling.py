"""Chapter 16: putting columns on one scale, and taking them back.

A model that measures distances, or that is fitted by gradient descent, is ruled by the column with
the largest numbers, whatever its unit. There are two usual cures. Each moves a column's origin and
changes its unit, and learns both from the training rows alone:

                                  origin       unit                 the training rows end with
    `normalise`, or min-max       the minimum  maximum - minimum    a range of 0 to 1
    chapter 9's `standardise`     the mean     the deviation        mean 0 and deviation 1

One outlier sets the whole range, and so squeezes all the other normalised values together.
"""

from collections.abc import Sequence
from typing import Any


def normalise(cells: Sequence[Any], low: float, high: float) -> list[Any]:
    """Each cell's place between `low`, which becomes 0, and `high`, which becomes 1.

    A later row may fall outside that range. A blank stays blank.

    >>> normalise([10, 15, 30, None, 50], low=10, high=30)
    [0.0, 0.25, 1.0, None, 2.0]
    """
    return [None if cell is None else (cell - low) / (high - low) for cell in cells]


def unscale(cells: Sequence[Any], origin: float, unit: float) -> list[Any]:
    """The cells as they were before either kind of scaling. A blank stays blank.

    >>> unscale([0, 0.25, None], origin=10, unit=20)
    [10, 15.0, None]
    """
    return [None if cell is None else cell * unit + origin for cell in cells]
