"""Chapter 16: a stratified split, which keeps the same mix of classes on both sides.

A plain shuffle may by chance put most of a small class on one side. So we give each class its
share of the training places, and split each class on its own.
"""

from collections import defaultdict
from collections.abc import Sequence

from mlbook.rng import Random
from mlbook.support.cells import Label


def split_each_class(t: Sequence[Label], n_train: int, rng: Random) -> tuple[list[int], list[int]]:
    """The positions of `n_train` training rows and of the test rows, each side shuffled."""
    classes = rows_by_class(t)
    places = share_out(n_train, [len(rows) for rows in classes], rng)
    train: list[int] = []
    test: list[int] = []
    for rows, share in zip(classes, places, strict=True):
        order = rng.shuffled(rows)
        train += order[:share]
        test += order[share:]
    return rng.shuffled(train), rng.shuffled(test)


def rows_by_class(t: Sequence[Label]) -> list[list[int]]:
    """The positions of each class's rows, with the classes in sorted order."""
    rows = defaultdict(list)
    for row, label in enumerate(t):
        rows[label].append(row)
    return [rows[label] for label in sorted(rows)]


def share_out(places: int, sizes: Sequence[int], rng: Random) -> list[int]:
    """Whole shares of `places`, in proportion to `sizes`.

    Each size gets the floor of its exact share. The places left over go to the largest
    remainders, and equal remainders draw lots.

    >>> share_out(5, [6, 3, 1], Random(0))
    [3, 1, 1]
    """
    total = sum(sizes)
    shares = [places * size // total for size in sizes]
    remainders = [places * size % total for size in sizes]
    for remainder in sorted(set(remainders), reverse=True):
        if (left := places - sum(shares)) == 0:
            break
        for i in rng.shuffled(i for i, r in enumerate(remainders) if r == remainder)[:left]:
            shares[i] += 1
    return shares
