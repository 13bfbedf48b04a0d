"""Chapters 2 and 16: holding back rows to test on.

A model's score on the rows that it learned from says little, for it may just have memorised them.
So we shuffle the rows and keep the last ceil(n * test_size) of them out of its sight.

>>> x = Table.from_columns({"id": range(10)})
>>> split = split_train_test(x, list("abcdefghij"), test_size=0.2, seed=0)
>>> split.x_test.column("id"), split.t_test
([0, 5], ['a', 'f'])
"""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mlbook.rng import Random
from mlbook.support.cells import Label
from mlbook.support.errors import DataError
from mlbook.support.inputs import labels_for
from mlbook.support.settings import check_flag, check_positive
from mlbook.table import Table


class Fold(NamedTuple):
    """The positions of the rows to learn from, and of the rows to test on."""

    train: list[int]
    test: list[int]


class TrainTestSplit(NamedTuple):
    """The features and labels of both sides."""

    x_train: Table
    x_test: Table
    t_train: list[Label]
    t_test: list[Label]


def split_train_test(
    x: Table, t: Sequence[Label], test_size: float = 0.2, seed: int = 0, stratify: bool = False
) -> TrainTestSplit:
    """Split the rows at random. With `stratify`, each class has the same share of both sides."""
    check_flag("stratify", stratify)
    labels = labels_for(x, t)
    if stratify:
        return take_fold(x, labels, stratified_holdout(labels, test_size, seed))
    return take_fold(x, labels, holdout(len(x), test_size, seed))


def holdout(n: int, test_size: float = 0.2, seed: int = 0) -> Fold:
    """Take `Random(seed).shuffled(range(n))`. The first `count_training_rows` of those train.

    >>> holdout(10, test_size=0.25)
    Fold(train=[2, 8, 4, 9, 1, 6, 7], test=[3, 0, 5])
    """
    order = Random(seed).shuffled(range(n))
    n_train = count_training_rows(n, test_size)
    return Fold(order[:n_train], order[n_train:])


def count_training_rows(n: int, test_size: float) -> int:
    """n - ceil(n * test_size), which must leave a row on each side."""
    check_positive("test_size", test_size, most=1)
    n_train = n - ceil(round(n * test_size, 9))  # in floats, 100 * 0.07 is a little over 7
    if not 0 < n_train < n:
        raise DataError(f"test_size={test_size} of {n} rows leaves one side empty; use more rows")
    return n_train


def take_fold(x: Table, t: Sequence[Label], fold: Fold) -> TrainTestSplit:
    """The rows and labels that a fold names."""
    train, test = fold
    return TrainTestSplit(x.take(train), x.take(test), [t[i] for i in train], [t[i] for i in test])


def stratified_holdout(t: Sequence[Label], test_size: float, seed: int = 0) -> Fold:
    """Chapter 16: split each class on its own, then shuffle each side."""
    rng = Random(seed)
    classes = rows_by_class(t)
    places = share_out(count_training_rows(len(t), test_size), list(map(len, classes)), rng)
    train: list[int] = []
    test: list[int] = []
    for rows, n_train in zip(classes, places, strict=True):
        order = rng.shuffled(rows)
        train += order[:n_train]
        test += order[n_train:]
    return Fold(rng.shuffled(train), rng.shuffled(test))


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
