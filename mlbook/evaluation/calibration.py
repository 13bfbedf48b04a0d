"""Chapter 23: the calibration curve, as users call it.

>>> calibration_curve([0, 0, 0, 1], [0.0, 0.25, 0.75, 1.0], n_bins=2)
CalibrationCurve(predicted=[0.125, 0.875], observed=[0.0, 0.5], counts=[2, 2])
"""

from collections.abc import Sequence
from typing import Any

from mlbook.algorithms.ch23_calibration import CalibrationCurve, calibration_bins
from mlbook.evaluation import checks
from mlbook.support.cells import Label, Labels
from mlbook.support.settings import check_whole

MAX_BINS = 10_000


def calibration_curve(
    actual: Labels,
    probabilities: Sequence[Any],
    n_bins: int = 5,
    positive: Label = None,
    classes: Labels = (),
) -> CalibrationCurve:
    """The curve from the positive class's probabilities, or from the rows of `predict_proba`."""
    check_whole("n_bins", n_bins, most=MAX_BINS)
    probabilities = checks.positive_scores(actual, probabilities, positive, classes)
    actual, probabilities = checks.probability_pairs(actual, probabilities)
    positive = checks.positive_class(checks.known_classes(actual, classes), positive)
    return calibration_bins([label == positive for label in actual], probabilities, n_bins)
