"""Chapter 23: the learning curve, as users call it.

>>> from mlbook import MeanRegressor, mean_absolute_error
>>> x, t, folds = Table.from_columns({"a": [0, 0, 0]}), [0, 4, 3], [Fold([0, 1], [2])]
>>> learning_curve(MeanRegressor(), x, t, mean_absolute_error, [1, 2], folds=folds)
LearningCurve(sizes=[1, 2], train_scores=[[0.0], [2.0]], test_scores=[[3.0], [1.0]])
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from mlbook.algorithms.ch23_learning_curve import scores_at
from mlbook.evaluation.cross_validation import Metric, check_unfitted, chosen_folds, fit_on_rows
from mlbook.evaluation.split import Fold
from mlbook.protocols import Model
from mlbook.support.cells import Labels
from mlbook.support.errors import SettingError
from mlbook.support.inputs import labels_for
from mlbook.support.progress import track
from mlbook.support.settings import check_function, check_positive, check_whole, plain_setting
from mlbook.table import Table


class LearningCurve(NamedTuple):
    """The numbers of training rows, and for each of them a score from every fold."""

    sizes: list[int]
    train_scores: list[list[float]]
    test_scores: list[list[float]]


def learning_curve(
    model: Model[Any],
    x: Table,
    t: Labels,
    metric: Metric,
    train_sizes: Iterable[float] = (0.1, 0.25, 0.5, 0.75, 1.0),
    k: int = 5,
    seed: int = 0,
    stratify: bool = False,
    folds: Sequence[Fold] | None = None,
) -> LearningCurve:
    """Cross-validate at each size: a count of rows such as 50, or a share of them such as 0.5.

    A size that is too small for the model or the metric is left out of the curve.
    The last four settings are those of `cross_validate`. Folds of your own should be shuffled.
    """
    check_unfitted(model)
    check_function("the metric", metric, "accuracy")
    t = labels_for(x, t)
    folds = chosen_folds(t, k, seed, stratify, folds)
    sizes = _counts(train_sizes, min(len(fold.train) for fold in folds))
    fit, rows, curve = partial(fit_on_rows, model, x, t), range(len(x)), LearningCurve([], [], [])
    for size in track(sizes, len(sizes), "sizes"):
        try:
            train, test = scores_at(size, fit, rows, t, folds, lambda _, on: on.score(metric))
        except ValueError:
            if size == sizes[-1]:  # so too few rows may not be the cause
                raise
        else:
            curve.sizes.append(size)
            curve.train_scores.append(train)
            curve.test_scores.append(test)
    return curve


def _counts(train_sizes: Iterable[float], most: int) -> list[int]:
    """The sizes as numbers of rows, in rising order and with none twice."""
    sizes = plain_setting(train_sizes)
    if not isinstance(sizes, Sequence) or not sizes:
        raise SettingError(f"train_sizes must be a list such as [0.1, 0.5, 1.0], not {sizes!r:.40}")
    counts = set()
    for size in sizes:
        if isinstance(size, float):
            check_positive("a share in train_sizes", size, most=1)
            size = max(1, int(round(size * most, 9)))
        check_whole("a count in train_sizes", size, most=most)
        counts.add(size)
    return sorted(counts)
