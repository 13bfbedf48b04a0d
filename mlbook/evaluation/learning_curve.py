"""Chapter 23: the learning curve, which says whether more rows would help.

Fit on more and more of each fold's training rows, and score each fit twice: on the rows that it
learned from, and on the fold's test rows. Where the two scores meet at a poor level, the model is
too simple (high bias) and more rows will not help. Where a gap remains, it is fitting the
accidents of its sample (high variance), and they will.

>>> from mlbook import MeanRegressor, mean_absolute_error
>>> x, t, folds = Table.from_columns({"a": [0, 0, 0]}), [0, 4, 3], [Fold([0, 1], [2])]
>>> learning_curve(MeanRegressor(), x, t, mean_absolute_error, [1, 2], folds=folds)
LearningCurve(sizes=[1, 2], train_scores=[[0.0], [2.0]], test_scores=[[3.0], [1.0]])
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mlbook.evaluation.absent_classes import AllowingAbsentClasses
from mlbook.evaluation.cross_validation import Metric, Trial, check_unfitted, chosen_folds, try_on
from mlbook.evaluation.split import Fold, take_fold
from mlbook.protocols import Model
from mlbook.support.cells import Label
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


def try_size(
    model: Model[Any], x: Table, t: Sequence[Label], fold: Fold, size: int
) -> tuple[Trial, Trial]:
    """Fit on the first `size` of `fold.train`. Returns the trials on those rows and on the test.

    `x_train, x_test, t_train, t_test = take_fold(x, t, Fold(train, test))` parts the rows, and
    `try_on(fitted, x, t)` makes a trial.
    """
    split = take_fold(x, t, Fold(fold.train[:size], fold.test))
    fitted = model.fit(split.x_train, split.t_train)
    return try_on(fitted, split.x_train, split.t_train), try_on(fitted, split.x_test, split.t_test)


def learning_curve(
    model: Model[Any],
    x: Table,
    t: Sequence[Label],
    metric: Metric,
    train_sizes: Iterable[float] = (0.1, 0.25, 0.5, 0.75, 1.0),
    k: int = 5,
    seed: int = 0,
    stratify: bool = False,
    folds: Sequence[Fold] | None = None,
) -> LearningCurve:
    """Cross-validate at each size: a count of rows such as 50, or a share of them such as 0.5.

    The last four settings are those of `cross_validate`. Folds of your own should be shuffled.
    """
    check_unfitted(model)
    check_function("the metric", metric, "accuracy")
    t = labels_for(x, t)
    folds, labels = chosen_folds(t, k, seed, stratify, folds), frozenset(t)
    model = AllowingAbsentClasses(model, labels)
    curve = LearningCurve(_counts(train_sizes, min(len(fold.train) for fold in folds)), [], [])
    for size in track(curve.sizes, len(curve.sizes), "sizes"):
        trials = [try_size(model, x, t, fold, size) for fold in folds]
        curve.train_scores.append([on._replace(labels=labels).score(metric) for on, _ in trials])
        curve.test_scores.append([on._replace(labels=labels).score(metric) for _, on in trials])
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
