"""Chapter 11: cutting the rows into k folds.

One test split is one roll of the dice. With k folds every row is tested exactly once, by a model
that learned from the other k - 1 folds.

>>> [fold.test for fold in k_fold(7, k=3)]
[[6, 2, 1], [3, 0], [5, 4]]
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from mlbook.evaluation.split import Fold, rows_by_class
from mlbook.rng import Random
from mlbook.support.cells import Label
from mlbook.support.errors import DataError
from mlbook.support.settings import check_whole


def fold_sizes(n: int, k: int) -> list[int]:
    """k sizes that add up to n: n // k each, and one more for the first n % k.

    >>> fold_sizes(7, 3)
    [3, 2, 2]
    """
    return [n // k + (1 if i < n % k else 0) for i in range(k)]


def k_fold(n: int, k: int = 5, seed: int = 0) -> list[Fold]:
    """Shuffle the positions below n and cut them into blocks. Each block in turn is the test."""
    _check_folds(n, k)
    return _each_block_in_turn(Random(seed).shuffled(range(n)), k)


def stratified_k_fold(t: Sequence[Label], k: int = 5, seed: int = 0) -> list[Fold]:
    """Folds with the same mix of classes: each class is shuffled and dealt out like cards."""
    _check_folds(len(t), k)
    rng = Random(seed)
    deck = [row for rows in rows_by_class(t) for row in rng.shuffled(rows)]
    return _each_block_in_turn([row for hand in range(k) for row in rng.shuffled(deck[hand::k])], k)


def _each_block_in_turn(order: list[int], k: int) -> list[Fold]:
    edges = accumulate(fold_sizes(len(order), k), initial=0)
    return [Fold(order[:start] + order[end:], order[start:end]) for start, end in pairwise(edges)]


def _check_folds(n: int, k: int) -> None:
    check_whole("the number of rows", n, least=0)
    check_whole("the number of folds", k, least=2)
    if n < k:
        raise DataError(f"{k} folds need at least {k} rows, not {n}")
