"""Chapter 23: the learning curve, which says whether more rows would help.

Fit on more and more of each fold's training rows, and score each fit twice: on the rows that it
learned from, and on the fold's test rows. Where the two scores meet at a poor level, the model is
too simple (high bias) and more rows will not help. Where a gap remains, it is fitting the
accidents of its sample (high variance), and they will.

>>> def fit_the_mean(rows, labels):
...     return lambda new_rows: sum(labels) / len(labels)
>>> def worst_miss(actual, guess):
...     return max(abs(label - guess) for label in actual)
>>> folds = [([0, 1], [2])]
>>> [scores_at(size, fit_the_mean, "abc", [0, 4, 3], folds, worst_miss) for size in [1, 2]]
[([0.0], [3.0]), ([2.0], [1.0])]
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from .ch11_cross_validation import Fit, Fold, take


def scores_at(
    size: int,
    fit: Fit,
    rows: Sequence[Any],
    labels: Sequence[Any],
    folds: Iterable[Fold],
    metric: Callable[[list[Any], Any], float],
) -> tuple[list[float], list[float]]:
    """One point of the curve: the folds' training scores, and their test scores.

    Each fold learns from only its first `size` training rows, which are the ones that it scores.
    `fit(rows, labels)` returns `predict`, and a score is `metric(labels, predict(rows))`.
    """
    train_scores, test_scores = [], []
    for train, test in folds:
        seen = train[:size]
        predict = fit(take(rows, seen), take(labels, seen))
        train_scores.append(metric(take(labels, seen), predict(take(rows, seen))))
        test_scores.append(metric(take(labels, test), predict(take(rows, test))))
    return train_scores, test_scores
