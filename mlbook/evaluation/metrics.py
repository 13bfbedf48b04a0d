"""Chapters 1 and 7: accuracy, MAE, RMSE and R², as users call them.

Each checks its two lists, the actual labels first and the predictions second, and then runs the
formula of the same name in algorithms/ch01_rules.py or ch07_regression.py.
"""

from collections.abc import Sequence

from mlbook.algorithms import ch01_rules, ch07_regression
from mlbook.evaluation.checks import label_pairs, number_pairs, squarable_pairs
from mlbook.stats import is_constant
from mlbook.support.cells import Labels


def count_correct(actual: Labels, predicted: Labels) -> int:
    """The number of predictions that are right."""
    return ch01_rules.count_correct(*label_pairs(actual, predicted))


def accuracy(actual: Labels, predicted: Labels, classes: Labels = ()) -> float:
    """The share of predictions that are right. `classes` tells a class like 0.5 from a chance."""
    return ch01_rules.accuracy(*label_pairs(actual, predicted, classes))


def mean_absolute_error(actual: Sequence[float], predicted: Sequence[float]) -> float:
    """MAE, the size of a typical miss."""
    return ch07_regression.mean_absolute_error(*number_pairs(actual, predicted))


def root_mean_squared_error(actual: Sequence[float], predicted: Sequence[float]) -> float:
    """RMSE, in which large misses count for more."""
    return ch07_regression.root_mean_squared_error(*squarable_pairs(actual, predicted))


def r2_score(actual: Sequence[float], predicted: Sequence[float]) -> float:
    """R², which is 1 for no error and 0 for always guessing the mean.

    Where every actual value is the same, it is 1 for exact predictions and 0 for any others.
    """
    actual, predicted = squarable_pairs(actual, predicted)
    if is_constant(actual):
        return float(is_constant([*actual, *predicted]))
    return ch07_regression.r2_score(actual, predicted)
