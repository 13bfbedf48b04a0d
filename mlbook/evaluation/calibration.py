"""Chapter 23: calibration, which asks whether a model's probabilities mean what they say.

Of all the rows that are given a chance of about 0.8, about 80% should turn out positive. So sort
the rows into bins by their probability, and compare each bin's mean probability with its share of
positives. A model can rank rows well, with a high AUC, and still be far too sure of itself.

>>> calibration_curve([0, 0, 0, 1], [0.0, 0.25, 0.75, 1.0], n_bins=2)
CalibrationCurve(predicted=[0.125, 0.875], observed=[0.0, 0.5], counts=[2, 2])
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from mlbook.evaluation.checks import (
    are_rows,
    columns_by_class,
    known_classes,
    positive_class,
    probability_pairs,
)
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.settings import check_whole

MAX_BINS = 10_000


class CalibrationCurve(NamedTuple):
    """For each bin that has rows: their mean probability, their share of positives, their count."""

    predicted: list[float]
    observed: list[float]
    counts: list[int]


def calibration_bins(
    is_positive: Sequence[bool], probabilities: Sequence[float], n_bins: int
) -> CalibrationCurve:
    """`CalibrationCurve(predicted, observed, counts)`, over equally wide bins from 0 to 1.

    A probability on the edge between two bins goes in the lower. For each bin that has rows, from
    the lowest up, `predicted` has their mean probability, `observed` the share of them that are
    positive, and `counts` their number.
    """
    edges = [i / n_bins for i in range(1, n_bins)]
    bins: list[list[int]] = [[] for _ in range(n_bins)]
    for row, probability in enumerate(probabilities):
        bins[bisect_left(edges, probability)].append(row)
    filled = [rows for rows in bins if rows]
    return CalibrationCurve(
        predicted=[mean([probabilities[row] for row in rows]) for rows in filled],
        observed=[sum(is_positive[row] for row in rows) / len(rows) for rows in filled],
        counts=[len(rows) for rows in filled],
    )


def calibration_curve(
    actual: Sequence[Label],
    probabilities: Sequence[Any],
    n_bins: int = 5,
    positive: Label = None,
    classes: Sequence[Label] = (),
) -> CalibrationCurve:
    """The curve from the positive class's probabilities, or from the rows of `predict_proba`."""
    check_whole("n_bins", n_bins, most=MAX_BINS)
    if are_rows(probabilities):
        columns = columns_by_class(actual, probabilities, classes)
        probabilities = columns.get(positive_class([*columns], positive), [0.0] * len(actual))
    actual, probabilities = probability_pairs(actual, probabilities)
    positive = positive_class(known_classes(actual, classes), positive)
    return calibration_bins([label == positive for label in actual], probabilities, n_bins)
