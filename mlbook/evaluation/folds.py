"""Chapter 11: cutting the rows into k folds.

One test split is one roll of the dice. With k folds every row is tested exactly once, by a model
that learned from the other k - 1 folds.

>>> [fold.test for fold in k_fold(7, k=3)]
[[6, 2, 1], [3, 0], [5, 4]]
"""

from collections.abc import Sequence

from mlbook.algorithms.ch16_stratified import rows_by_class
from mlbook.evaluation.checks import check_fold_count
from mlbook.evaluation.split import Fold
from mlbook.rng import Random
from mlbook.support.cells import Label


def fold_sizes(n: int, k: int) -> list[int]:
    """k sizes that add up to n: n // k each, and one more for the first n % k.

    >>> fold_sizes(7, 3)
    [3, 2, 2]
    """
    return [n // k + (1 if i < n % k else 0) for i in range(k)]


def cut_into_folds(order: list[int], k: int) -> list[Fold]:
    """Cut the positions into k consecutive blocks of `fold_sizes`, and make a fold of each.

    In each `Fold(train, test)` one block is the test, and the rest train in the order given.

    >>> cut_into_folds([7, 8, 9], k=2)
    [Fold(train=[9], test=[7, 8]), Fold(train=[7, 8], test=[9])]
    """
    folds, start = [], 0
    for size in fold_sizes(len(order), k):
        end = start + size
        folds.append(Fold(train=order[:start] + order[end:], test=order[start:end]))
        start = end
    return folds


def k_fold(n: int, k: int = 5, seed: int = 0) -> list[Fold]:
    """Shuffle the positions of n rows, and cut them into k folds."""
    check_fold_count(n, k)
    return cut_into_folds(Random(seed).shuffled(range(n)), k)


def stratified_k_fold(t: Sequence[Label], k: int = 5, seed: int = 0) -> list[Fold]:
    """Folds with the same mix of classes: each class is shuffled and dealt out like cards."""
    check_fold_count(len(t), k)
    rng = Random(seed)
    deck = [row for rows in rows_by_class(t) for row in rng.shuffled(rows)]
    return cut_into_folds([row for hand in range(k) for row in rng.shuffled(deck[hand::k])], k)
