"""Chapter 23: calibration, which asks whether a model's probabilities mean what they say.

Of all the rows that are given a chance of about 0.8, about 80% should turn out positive. So sort
the rows into bins by their probability, and compare each bin's mean probability with its share of
positives. A model can rank rows well, with a high AUC, and still be far too sure of itself.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from .ch02_preprocessing import mean
from .ch11_cross_validation import take


class CalibrationCurve(NamedTuple):
    predicted: list[float]  # each bin's mean probability
    observed: list[float]  # the share of its rows that are positive
    counts: list[int]  # how many rows it has


def calibration_bins(
    is_positive: Sequence[bool], probabilities: Sequence[float], n_bins: int
) -> CalibrationCurve:
    """The curve over equally wide bins from 0 to 1, lowest first, without those that are empty.

    A probability on the edge between two bins goes in the lower.

    >>> calibration_bins([False, False, False, True], [0.0, 0.25, 0.75, 1.0], n_bins=2)
    CalibrationCurve(predicted=[0.125, 0.875], observed=[0.0, 0.5], counts=[2, 2])
    """
    edges = [i / n_bins for i in range(1, n_bins)]
    bins: list[list[int]] = [[] for _ in range(n_bins)]
    for row, probability in enumerate(probabilities):
        bins[bisect_left(edges, probability)].append(row)
    filled = [rows for rows in bins if rows]
    return CalibrationCurve(
        predicted=[mean(take(probabilities, rows)) for rows in filled],
        observed=[mean(take(is_positive, rows)) for rows in filled],
        counts=[len(rows) for rows in filled],
    )
