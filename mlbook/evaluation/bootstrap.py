"""Chapter 23: a bootstrap interval, as users call it.

>>> from mlbook import accuracy
>>> bootstrap_interval(accuracy, [1] * 10, [1] * 8 + [0] * 2)
Interval(low=0.5, value=0.8, high=1.0)
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from functools import partial
from math import isfinite, nan
from typing import Any, NamedTuple

from mlbook.algorithms.ch23_bootstrap import bootstrap_scores, percentile_interval
from mlbook.evaluation.checks import known_classes
from mlbook.evaluation.confusion import f1_score, no_shares_of_nothing, precision, recall
from mlbook.evaluation.metrics import accuracy
from mlbook.evaluation.roc import log_loss, roc_auc
from mlbook.rng import Random
from mlbook.support.errors import DataError, SettingError
from mlbook.support.progress import track
from mlbook.support.settings import (
    check_function,
    check_positive,
    check_whole,
    is_number,
    plain_setting,
)

MAX_RESAMPLES = 1_000_000


class Interval(NamedTuple):
    """The score of the rows as they are, between the two ends of its confidence interval."""

    low: float
    value: float
    high: float


def bootstrap_interval(
    statistic: Callable[..., float],
    *columns: Iterable[Any],
    confidence: float = 0.95,
    n_resamples: int = 1000,
    seed: int = 0,
) -> Interval:
    """A confidence interval for `statistic(*columns)`, such as `accuracy, actual, predicted`.

    A resample that has no score, as one with no positive row has no recall or AUC, is left out.
    """
    check_function("the statistic", statistic, "accuracy")
    check_positive("confidence", confidence, most=1)
    check_whole("n_resamples", n_resamples, least=2, most=MAX_RESAMPLES)
    rng, lists = Random(seed), _equally_long(columns)
    if not is_number(value := statistic(*lists)):
        raise SettingError(f"the statistic must return a finite number, not {value!r:.40}")
    # A resample may lack a class, and that must not change which one is positive.
    if statistic in (accuracy, precision, recall, f1_score):
        statistic = partial(statistic, classes=known_classes(*lists))
    elif statistic in (roc_auc, log_loss):
        statistic = partial(statistic, classes=known_classes(lists[0]))
    score = partial(_score_or_nan, statistic)
    with no_shares_of_nothing():
        is_a_true_share = isfinite(score(*lists))  # or else its 0 must stand in the resamples too
    with no_shares_of_nothing() if is_a_true_share else nullcontext():
        drawn = bootstrap_scores(score, lists, n_resamples, rng)
        scores = list(filter(isfinite, track(drawn, n_resamples, "resamples")))
    if len(scores) < n_resamples / 2:
        raise DataError(
            f"only {len(scores):,} of {n_resamples:,} resamples have a score; use more rows"
        )
    low, high = percentile_interval(scores, float(confidence))
    return Interval(low, value, high)


def _score_or_nan(statistic: Callable[..., float], *columns: Sequence[Any]) -> float:
    try:
        return statistic(*columns)
    except (ValueError, ZeroDivisionError):
        return nan


def _equally_long(columns: Sequence[Iterable[Any]]) -> list[Sequence[Any]]:
    lists = [plain_setting(column) for column in columns]
    are_lists = all(isinstance(column, list | tuple | range) and column for column in lists)
    if not are_lists or len(set(map(len, lists))) != 1:
        raise DataError(
            "after the statistic, give lists of one length with at least one row, "
            "as in bootstrap_interval(accuracy, actual, predicted)"
        )
    return lists
