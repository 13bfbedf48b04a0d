"""The jackknife: how sure a score is, from how it moves as each part of the rows is left out."""

from collections.abc import Hashable, Sequence
from math import sqrt

from mlbook.algorithms.ch09_joins import rows_by_key
from mlbook.stats import deviation


def jackknife_samples(units: Sequence[Hashable], most: int) -> list[list[int]]:
    """The rows that remain as each of up to `most` parts is left out. A unit is never parted.

    >>> jackknife_samples("aabc", most=25)
    [[2, 3], [0, 1, 3], [0, 1, 2]]
    """
    members = list(rows_by_key(units).values())
    k = min(most, len(members))
    samples = []
    for part in range(k):
        kept = [rows for unit, rows in enumerate(members) if unit % k != part]
        samples.append([row for rows in kept for row in rows])
    return samples


def jackknife_margin(scores: Sequence[float]) -> float:
    """Half the width of the 95% interval, given the scores of three or more such samples."""
    freedom = len(scores) - 1
    student = 1.96 + 2.4 / freedom + 4.5 / freedom**2  # within 3% of Student's t
    return student * sqrt(freedom) * deviation(scores)
