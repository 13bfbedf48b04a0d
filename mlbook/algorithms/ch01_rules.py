"""Chapter 1: accuracy, the share of predictions that are right.

`actual` is the list of true labels, and `predicted` is what a model said about the same rows.
`mlbook.accuracy` makes sure that the two lists can be compared, and then runs the formula here.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any


def count_correct(actual: Sequence[object], predicted: Sequence[object]) -> int:
    """The number of rows whose prediction equals the actual label.

    >>> count_correct(["cat", "dog", "dog"], ["cat", "cat", "dog"])
    2
    """
    return sum(1 for a, p in zip(actual, predicted, strict=True) if a == p)


def accuracy(actual: Sequence[object], predicted: Sequence[object]) -> float:
    """The share of predictions that are right: `count_correct` over the number of rows.

    >>> accuracy([1, 0, 1, 1], [1, 0, 0, 1])
    0.75
    """
    return count_correct(actual, predicted) / len(actual)


def most_frequent(values: Iterable[Any]) -> Any:
    """The commonest value. A tie goes to the value seen first.

    >>> most_frequent(["S", "C", "C", "S"])
    'S'
    """
    counts = Counter(values)
    return max(counts, key=lambda value: counts[value])
