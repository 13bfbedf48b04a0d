"""Chapter 2: filling blanks, and holding back rows to test on.

A missing value, or blank, is None. Most models need a value in every cell, so we impute: we put a
stand-in, such as the column's mean, in each blank.

A model's score on the rows that it learned from says little, for it may just have memorised them.
So we keep some rows out of its sight, and test it on those. They stand for the future, and nothing
may be learned from them: split first, and take the mean from the training rows alone.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil, fsum
from random import Random
from typing import Any


def count_blanks(columns: Mapping[str, Sequence[Any]]) -> dict[str, int]:
    """For each column's name, how many of its cells are blank. A zero is not a blank.

    >>> count_blanks({"Age": [22, None, 0], "Sex": ["male", "female", "male"]})
    {'Age': 1, 'Sex': 0}
    """
    return {name: cells.count(None) for name, cells in columns.items()}


def mean(values: Sequence[float]) -> float:
    """The sum over the count. `fsum` is a sum that rounds only once, at the end.

    >>> mean([1, 2, 6])
    3.0
    """
    return fsum(values) / len(values)


def mean_of_known(cells: Sequence[Any]) -> float:
    """The mean of the cells that are not blank, of which there is at least one.

    >>> mean_of_known([0, None, 5])
    2.5
    """
    return mean([cell for cell in cells if cell is not None])


def fill_blanks(cells: Sequence[Any], value: Any) -> list[Any]:
    """The cells, with `value` in place of each blank.

    >>> fill_blanks([0, None, 5], 2)
    [0, 2, 5]
    """
    return [value if cell is None else cell for cell in cells]


def shuffled(items: Iterable[Any], rng: Random) -> list[Any]:
    """A new list of the items in random order, by the Fisher-Yates shuffle.

    From the last position down to 1, position i swaps with position `rng.randrange(i + 1)`. So
    every order is as likely as any other, and the seed of `rng` decides which one comes.
    """
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = rng.randrange(i + 1)
        result[i], result[j] = result[j], result[i]
    return result


def count_training_rows(n: int, test_size: float) -> int:
    """How many of n rows are left when the test has taken its share, rounded up to a whole row.

    >>> count_training_rows(10, test_size=0.25)
    7
    """
    return n - ceil(round(n * test_size, 9))  # in floats, 100 * 0.07 is a little over 7


def holdout(n: int, test_size: float, rng: Random) -> tuple[list[int], list[int]]:
    """The positions of the training rows and of the test rows: a shuffle's front, and its tail.

    The shuffle is `shuffled(range(n), rng)`, and `count_training_rows` says where to cut it.

    >>> train, test = holdout(10, test_size=0.25, rng=Random(0))
    >>> len(train), len(test), sorted(train + test)
    (7, 3, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
    """
    order = shuffled(range(n), rng)
    n_train = count_training_rows(n, test_size)
    return order[:n_train], order[n_train:]
