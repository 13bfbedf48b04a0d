"""Chapters 2 and 16: holding back rows to test on. The same `seed` gives the same split.

It is the split that the book's Ruby edition makes, unless you name another `edition`.

>>> x = Table.from_columns({"id": range(10)})
>>> split = split_train_test(x, list("abcdefghij"), test_size=0.2, seed=0)
>>> split.x_test.column("id"), split.t_test
([0, 5], ['a', 'f'])
"""

from typing import NamedTuple

from mlbook.algorithms import ch02_preprocessing, ch16_stratified
from mlbook.editions import generator
from mlbook.evaluation.checks import check_test_size
from mlbook.support.cells import Label, Labels
from mlbook.support.display import abridged
from mlbook.support.inputs import labels_for
from mlbook.support.settings import check_flag
from mlbook.table import Table


class Fold(NamedTuple):
    """The positions of the rows to learn from, and to test on. Chapter 11 uses several at once."""

    train: list[int]
    test: list[int]

    def __repr__(self) -> str:
        return abridged(self)


class TrainTestSplit(NamedTuple):
    """The features and labels of both sides."""

    x_train: Table
    x_test: Table
    t_train: list[Label]
    t_test: list[Label]

    def __repr__(self) -> str:
        return abridged(self)


def holdout(n: int, test_size: float = 0.2, seed: int = 0, edition: str = "ruby") -> Fold:
    """Split the positions of n rows. The test takes the share `test_size`, rounded up.

    >>> holdout(10, test_size=0.25)
    Fold(train=[2, 8, 4, 9, 1, 6, 7], test=[3, 0, 5])
    """
    check_test_size(n, test_size)
    return Fold(*ch02_preprocessing.holdout(n, test_size, generator(seed, edition)))


def take_fold(x: Table, t: Labels, fold: Fold) -> TrainTestSplit:
    """The rows and labels at a fold's positions. `x.take(positions)` gives a table's rows."""
    train, test = fold
    return TrainTestSplit(x.take(train), x.take(test), [t[i] for i in train], [t[i] for i in test])


def split_train_test(
    x: Table,
    t: Labels,
    test_size: float = 0.2,
    seed: int = 0,
    stratify: bool = False,
    edition: str = "ruby",
) -> TrainTestSplit:
    """Split the rows at random. With `stratify`, each class has the same share of both sides."""
    check_flag("stratify", stratify)
    labels = labels_for(x, t)
    if stratify:
        return take_fold(x, labels, stratified_holdout(labels, test_size, seed, edition))
    return take_fold(x, labels, holdout(len(x), test_size, seed, edition))


def stratified_holdout(t: Labels, test_size: float, seed: int = 0, edition: str = "ruby") -> Fold:
    """Chapter 16: `holdout`, with the same mix of classes on both sides."""
    check_test_size(len(t), test_size)
    return Fold(*ch16_stratified.stratified_holdout(t, test_size, generator(seed, edition)))
