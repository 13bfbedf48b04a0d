"""Chapter 11: k folds, as users call them.

>>> [fold.test for fold in k_fold(7, k=3)]
[[6, 2, 1], [3, 0], [5, 4]]
"""

from collections.abc import Sequence

from mlbook.algorithms import ch11_cross_validation
from mlbook.algorithms.ch11_stratified_folds import deal_into_folds
from mlbook.algorithms.ch16_stratified import rows_by_class
from mlbook.editions import generator
from mlbook.evaluation.checks import check_fold_count
from mlbook.evaluation.split import Fold
from mlbook.rng import Random
from mlbook.support.cells import Label


def k_fold(n: int, k: int = 5, seed: int = 0, edition: str = "ruby") -> list[Fold]:
    """Shuffle the positions of n rows, as that edition of the book does, and cut k folds."""
    check_fold_count(n, k)
    return [Fold(*fold) for fold in ch11_cross_validation.k_fold(n, k, generator(seed, edition))]


def stratified_k_fold(t: Sequence[Label], k: int = 5, seed: int = 0) -> list[Fold]:
    """Folds with the same mix of classes: each class is shuffled and dealt out like cards."""
    check_fold_count(len(t), k)
    return [Fold(*fold) for fold in deal_into_folds(rows_by_class(t), k, Random(seed))]
