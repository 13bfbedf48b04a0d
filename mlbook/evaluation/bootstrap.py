"""Chapter 23: the bootstrap, which says how much a score owes to the luck of the test rows.

Other test rows would have given another score. We have no others, so we imitate them: draw as many
rows as we have from the ones that we have, with replacement, and score that resample. The middle
95% of many such scores is a confidence interval. To compare two models, resample the difference
of their scores, so that both meet the same rows every time.

>>> from mlbook import accuracy
>>> bootstrap_interval(accuracy, [1] * 10, [1] * 8 + [0] * 2)
Interval(low=0.5, value=0.8, high=1.0)
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from mlbook.evaluation.checks import known_classes
from mlbook.evaluation.confusion import f1_score, precision, recall
from mlbook.evaluation.metrics import accuracy
from mlbook.evaluation.roc import log_loss, roc_auc
from mlbook.rng import Random
from mlbook.stats import quantile
from mlbook.support.errors import DataError, SettingError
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


def resample(columns: Sequence[Sequence[Any]], rng: Random) -> list[list[Any]]:
    """The columns again, each at the same positions: one draw of `rng.with_replacement(n)`.

    n is the length of a column. A label must stay beside its prediction.

    >>> resample([[1, 2, 3], ["a", "b", "c"]], Random(0))
    [[2, 3, 2], ['b', 'c', 'b']]
    """
    rows = rng.with_replacement(len(columns[0]))
    return [[column[row] for row in rows] for column in columns]


def percentile_interval(scores: Sequence[float], confidence: float) -> tuple[float, float]:
    """The two ends of the middle `confidence` of the scores, by `quantile(scores, q)`.

    >>> percentile_interval([0, 10, 20, 30, 40], confidence=0.5)
    (10.0, 30.0)
    """
    tail = (1 - confidence) / 2
    return quantile(scores, tail), quantile(scores, 1 - tail)


def bootstrap(
    statistic: Callable[..., float],
    columns: Sequence[Sequence[Any]],
    n_resamples: int,
    confidence: float,
    rng: Random,
) -> Interval:
    """`Interval(low, value, high)`, where the value is `statistic(*columns)`.

    Work out the statistic on each of `n_resamples` results of `resample(columns, rng)`. The ends
    are the `percentile_interval` of those scores.
    """
    scores = [statistic(*resample(columns, rng)) for _ in range(n_resamples)]
    low, high = percentile_interval(scores, confidence)
    return Interval(low, statistic(*columns), high)


def bootstrap_interval(
    statistic: Callable[..., float],
    *columns: Iterable[Any],
    confidence: float = 0.95,
    n_resamples: int = 1000,
    seed: int = 0,
) -> Interval:
    """A confidence interval for `statistic(*columns)`, such as `accuracy, actual, predicted`."""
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
    try:
        return bootstrap(statistic, lists, n_resamples, float(confidence), rng)
    except DataError as error:
        raise DataError(f"a resample has no score, so more rows may be needed: {error}") from None


def _equally_long(columns: Sequence[Iterable[Any]]) -> list[Sequence[Any]]:
    lists = [plain_setting(column) for column in columns]
    are_lists = all(isinstance(column, list | tuple | range) and column for column in lists)
    if not are_lists or len(set(map(len, lists))) != 1:
        raise DataError(
            "after the statistic, give lists of one length with at least one row, "
            "as in bootstrap_interval(accuracy, actual, predicted)"
        )
    return lists
