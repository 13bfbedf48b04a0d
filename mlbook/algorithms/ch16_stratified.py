"""Chapter 16: a stratified split, which keeps the same mix of classes on both sides.

A plain shuffle may by chance put most of a small class on one side. So we give each class its
share of the training places, and split each class on its own.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from .ch02_preprocessing import count_training_rows, shuffled
from .ch09_joins import rows_by_key


def rows_by_class(labels: Sequence[Any]) -> list[list[int]]:
    """The positions of each class's rows, with the classes in sorted order.

    >>> rows_by_class(["yes", "no", "yes"])
    [[1], [0, 2]]
    """
    rows = rows_by_key(labels)
    return [rows[label] for label in sorted(rows)]


def share_out(places: int, sizes: Sequence[int], rng: Random) -> list[int]:
    """Whole shares of `places` in proportion to `sizes`, by the method of the largest remainder.

    Each size gets its exact share, rounded down. The places left over go to the largest remainders,
    and equal remainders draw lots. Here the exact shares are 2, 1.2 and 0.8:

    >>> share_out(4, [5, 3, 2], Random(0))
    [2, 1, 1]
    """
    total = sum(sizes)
    shares = [places * size // total for size in sizes]
    remainders = [places * size % total for size in sizes]
    equals = rows_by_key(remainders)
    for remainder in sorted(equals, reverse=True):
        left_over = places - sum(shares)
        if left_over > 0:
            for i in shuffled(equals[remainder], rng)[:left_over]:
                shares[i] += 1
    return shares


def stratified_holdout(
    labels: Sequence[Any], test_size: float, rng: Random
) -> tuple[list[int], list[int]]:
    """The positions of the training rows and of the test rows, each side in random order.

    >>> labels = ["no"] * 6 + ["yes"] * 2
    >>> train, test = stratified_holdout(labels, test_size=0.5, rng=Random(0))
    >>> sorted(labels[row] for row in test)
    ['no', 'no', 'no', 'yes']
    """
    classes = rows_by_class(labels)
    n_train = count_training_rows(len(labels), test_size)
    shares = share_out(n_train, [len(rows) for rows in classes], rng)
    train, test = [], []
    for rows, share in zip(classes, shares):
        order = shuffled(rows, rng)
        train += order[:share]
        test += order[share:]
    return shuffled(train, rng), shuffled(test, rng)
