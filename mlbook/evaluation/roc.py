"""Chapter 11: the ROC curve, AUC and log loss, as users call them.

>>> roc_auc([0, 1, 1], [0.5, 0.9, 0.5])
0.75
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch11_roc import auc, mean_log_loss, roc_points
from mlbook.evaluation import checks
from mlbook.support.cells import Label, Labels
from mlbook.support.display import abridged
from mlbook.support.errors import DataError


class RocCurve(NamedTuple):
    """For each threshold from the top down, the shares of negatives and positives that reach it."""

    false_positive_rates: list[float]
    true_positive_rates: list[float]
    thresholds: list[float]

    def __repr__(self) -> str:
        return abridged(self)


def roc_curve(
    actual: Labels, scores: Sequence[float], positive: Label = None, classes: Labels = ()
) -> RocCurve:
    """One point for each distinct score. Of two classes, the later in sorted order is positive."""
    return RocCurve(*roc_points(*_scores_by_side(actual, scores, positive, classes)))


def _scores_by_side(
    actual: Labels, scores: Sequence[float], positive: Label, classes: Labels
) -> tuple[list[float], list[float]]:
    actual, scores = checks.score_pairs(actual, scores)
    if len(set(actual)) == 1:
        raise DataError(f"ROC and AUC need both classes, but every row is {actual[0]!r}")
    positive = checks.positive_class(checks.known_classes(actual, classes), positive)
    if positive not in actual:
        raise DataError(f"ROC and AUC need both classes, but no row is {positive!r}")
    positives = [score for label, score in zip(actual, scores, strict=True) if label == positive]
    negatives = [score for label, score in zip(actual, scores, strict=True) if label != positive]
    return positives, negatives


def roc_auc(
    actual: Labels, scores: Sequence[Any], positive: Label = None, classes: Labels = ()
) -> float:
    """The area under the ROC curve, from one score a row or from the rows of `predict_proba`.

    With rows for more than two classes, it is the mean over each actual class against the rest.
    """
    if checks.are_rows(scores) and positive is None:
        columns = checks.columns_by_class(actual, scores, classes)
        if len(columns) != 2:
            return mean([roc_auc(actual, columns[c], c) for c in checks.known_classes(actual)])
    scores = checks.positive_scores(actual, scores, positive, classes)
    return auc(*_scores_by_side(actual, scores, positive, classes))


def log_loss(actual: Labels, probabilities: Sequence[Any], classes: Labels = ()) -> float:
    """The cross-entropy of the predictions, in which confident mistakes cost most.

    It takes the rows of `predict_proba` or, for two classes, the positive one's probabilities.
    """
    if checks.are_rows(probabilities):
        columns = checks.columns_by_class(actual, probabilities, classes)
        for label, column in columns.items():
            actual, columns[label] = checks.probability_pairs(actual, column)
        return mean_log_loss([columns[label][row] for row, label in enumerate(actual)])
    actual, probabilities = checks.probability_pairs(actual, probabilities)
    if len(classes := checks.known_classes(actual, classes)) != 2:
        raise DataError(
            f"one probability a row needs exactly two classes, not {len(classes)}; "
            "name both with classes=, or pass the rows of predict_proba"
        )
    pairs = zip(actual, probabilities, strict=True)
    positive = checks.positive_class(classes)
    return mean_log_loss([p if label == positive else 1 - p for label, p in pairs])
