"""Chapter 23: the bootstrap, which says how much a score owes to the luck of the test rows.

Other test rows would have given another score. We have no others, so we imitate them: draw as many
rows as we have from the ones that we have, with replacement, and score that resample. The middle
95% of many such scores is a confidence interval. To compare two models, resample the difference
of their scores, so that both meet the same rows every time.

>>> right = [1] * 8 + [0] * 2  # 8 of 10 rows are right, so 5 to 10 of another ten might be
>>> percentile_interval(bootstrap_scores(sum, [right], 1000, Random(0)), confidence=0.95)
(5.0, 10.0)
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any

from .ch09_outliers import quantile
from .ch11_cross_validation import take

Lists = Sequence[Sequence[Any]]  # equally long, such as the labels and their predictions


def resample(columns: Lists, rng: Random) -> list[list[Any]]:
    """The columns again, all at the same n positions, which `rng.choices` draws from their n.

    >>> resample([[1, 2, 3], ["a", "b", "c"]], Random(0))
    [[3, 3, 2], ['c', 'c', 'b']]
    """
    n = len(columns[0])
    drawn = rng.choices(range(n), k=n)
    return [take(column, drawn) for column in columns]


def bootstrap_scores(
    statistic: Callable[..., float], columns: Lists, n_resamples: int, rng: Random
) -> Iterator[float]:
    """`statistic(*columns)` for one fresh `resample` of the columns after another."""
    return (statistic(*resample(columns, rng)) for _ in range(n_resamples))


def percentile_interval(scores: Iterable[float], confidence: float) -> tuple[float, float]:
    """The `quantile` at each end of the middle `confidence` of the scores.

    >>> percentile_interval([0, 10, 20, 30, 40], confidence=0.5)
    (10.0, 30.0)
    """
    ordered, tail = sorted(scores), (1 - confidence) / 2
    return quantile(ordered, tail), quantile(ordered, 1 - tail)
