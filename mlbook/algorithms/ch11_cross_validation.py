"""Chapter 11: k-fold cross-validation.

One test split is one roll of the dice. With k folds every row is tested exactly once, by a model
that learned from the other k - 1 folds. Any metric can then score each fold.

>>> def fit_the_mean(rows, labels):
...     return lambda new_rows: [sum(labels) / len(labels) for _ in new_rows]
>>> folds = cut_into_folds([0, 1, 2, 3], k=2)
>>> cross_validate(fit_the_mean, rows="abcd", labels=[1, 3, 6, 8], folds=folds)
[([1, 3], [7.0, 7.0]), ([6, 8], [2.0, 2.0])]
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from .ch02_preprocessing import shuffled

Fold = tuple[list[int], list[int]]  # the positions of the training rows, and of the test rows
Predict = Callable[[list[Any]], Any]  # from rows to their predictions
Fit = Callable[[list[Any], list[Any]], Predict]  # learns from rows and their labels


def fold_sizes(n: int, k: int) -> list[int]:
    """k sizes that add up to n, as even as can be, with the larger ones first.

    >>> fold_sizes(7, 3)
    [3, 2, 2]
    """
    return [n // k + (1 if i < n % k else 0) for i in range(k)]


def cut_into_folds(order: list[int], k: int) -> list[Fold]:
    """k pairs (train, test). Each block of `fold_sizes` is a test in turn, and the rest train.

    Both parts keep the order that they have in `order`.

    >>> cut_into_folds([7, 8, 9], k=2)
    [([9], [7, 8]), ([7, 8], [9])]
    """
    folds, start = [], 0
    for size in fold_sizes(len(order), k):
        end = start + size
        folds.append((order[:start] + order[end:], order[start:end]))
        start = end
    return folds


def k_fold(n: int, k: int, rng: Random) -> list[Fold]:
    """The positions of n rows, shuffled and cut into k folds."""
    return cut_into_folds(shuffled(range(n), rng), k)


def take(items: Sequence[Any], positions: Iterable[int]) -> list[Any]:
    return [items[i] for i in positions]


def cross_validate(
    fit: Fit, rows: Sequence[Any], labels: Sequence[Any], folds: Iterable[Fold]
) -> list[tuple[list[Any], Any]]:
    """For each fold, its test rows' labels and predictions, from a fit on its training rows alone.

    `fit(rows, labels)` returns the function that predicts. All that is learned must be learned in
    there, even a mean to fill blanks with, or else the test rows leak into training.

    Keep the fold's order, predict all its test rows in one call, and keep the result as it comes.
    """
    trials = []
    for train, test in folds:
        predict = fit(take(rows, train), take(labels, train))
        trials.append((take(labels, test), predict(take(rows, test))))
    return trials
