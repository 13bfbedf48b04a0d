"""Chapter 11: judging probabilities rather than labels.

Call a row positive when its score reaches some threshold. Lowering the threshold finds more of the
positives, and raises more false alarms. The ROC curve plots the one against the other, and AUC is
the area under it: the chance that a random positive row outscores a random negative one, with a
tie counting half. Guessing gives 0.5.

>>> roc_auc([0, 1, 1], [0.5, 0.9, 0.5])
0.75
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import fsum, inf, log
from sys import float_info
from typing import Any, NamedTuple

from mlbook.evaluation.checks import (
    are_rows,
    columns_by_class,
    known_classes,
    positive_class,
    probability_pairs,
    score_pairs,
)
from mlbook.stats import mean
from mlbook.support.abridged import abridged
from mlbook.support.cells import Label
from mlbook.support.errors import DataError


class RocCurve(NamedTuple):
    """For each threshold from the top down, the shares of negatives and positives that reach it."""

    false_positive_rates: list[float]
    true_positive_rates: list[float]
    thresholds: list[float]

    def __repr__(self) -> str:
        return abridged(self)


def roc_points(positives: Sequence[float], negatives: Sequence[float]) -> RocCurve:
    """The ROC curve, from the scores of the positive rows and those of the negative rows.

    The thresholds are `inf` and then each distinct score, highest first. At each, the false
    positive rate is the share of the negatives that score at least that much, and the true
    positive rate is the share of the positives that do. Return the three lists as
    `RocCurve(false_positive_rates, true_positive_rates, thresholds)`.

    >>> curve = roc_points(positives=[9, 5], negatives=[5])
    >>> curve.false_positive_rates, curve.true_positive_rates, curve.thresholds
    ([0.0, 0.0, 1.0], [0.0, 0.5, 1.0], [inf, 9, 5])
    """
    positives_at, negatives_at = Counter(positives), Counter(negatives)
    thresholds = [inf, *sorted({*positives, *negatives}, reverse=True)]
    false_positive_rates, true_positive_rates = [], []
    fp = tp = 0
    for threshold in thresholds:
        fp += negatives_at.get(threshold, 0)
        tp += positives_at.get(threshold, 0)
        false_positive_rates.append(fp / len(negatives))
        true_positive_rates.append(tp / len(positives))
    return RocCurve(false_positive_rates, true_positive_rates, thresholds)


def area_under(xs: Sequence[float], ys: Sequence[float]) -> float:
    """The area under straight lines through the points: each strip's width * its mean height.

    >>> area_under([0, 1, 3], [0, 2, 2])
    5.0
    """
    strips = pairwise(zip(xs, ys, strict=True))
    return fsum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in strips)


def cross_entropy(probabilities: Sequence[float]) -> float:
    """mean(-log(p)), where p is the probability that each row's actual class was given.

    A probability of 0 counts as a tiny one, so that a single row cannot make the mean infinite.

    >>> round(cross_entropy([0.5, 0.5]), 4)
    0.6931
    """
    return mean([-log(max(p, float_info.epsilon)) for p in probabilities])


def roc_curve(
    actual: Sequence[Label],
    scores: Sequence[float],
    positive: Label = None,
    classes: Sequence[Label] = (),
) -> RocCurve:
    """One point for each distinct score. Of two classes, the later in sorted order is positive."""
    actual, scores = score_pairs(actual, scores)
    if len(set(actual)) == 1:
        raise DataError(f"ROC and AUC need both classes, but every row is {actual[0]!r}")
    positive = positive_class(known_classes(actual, classes), positive)
    if positive not in actual:
        raise DataError(f"ROC and AUC need both classes, but no row is {positive!r}")
    positives = [score for label, score in zip(actual, scores, strict=True) if label == positive]
    negatives = [score for label, score in zip(actual, scores, strict=True) if label != positive]
    return roc_points(positives, negatives)


def roc_auc(
    actual: Sequence[Label],
    scores: Sequence[Any],
    positive: Label = None,
    classes: Sequence[Label] = (),
) -> float:
    """The area under the ROC curve, from one score a row or from the rows of `predict_proba`.

    With rows for more than two classes, it is the mean over each actual class against the rest.
    """
    if not are_rows(scores):
        curve = roc_curve(actual, scores, positive, classes)
        return area_under(curve.false_positive_rates, curve.true_positive_rates)
    columns = columns_by_class(actual, scores, classes)
    if positive is None and len(columns) != 2:
        return mean([roc_auc(actual, columns[label], label) for label in known_classes(actual)])
    positive = positive_class([*columns], positive)
    return roc_auc(actual, columns.get(positive, [0.0] * len(actual)), positive, [*columns])


def log_loss(
    actual: Sequence[Label], probabilities: Sequence[Any], classes: Sequence[Label] = ()
) -> float:
    """The cross-entropy of the predictions, in which confident mistakes cost most.

    It takes the rows of `predict_proba` or, for two classes, the positive one's probabilities.
    """
    if are_rows(probabilities):
        columns = columns_by_class(actual, probabilities, classes)
        for label, column in columns.items():
            actual, columns[label] = probability_pairs(actual, column)
        return cross_entropy([columns[label][row] for row, label in enumerate(actual)])
    actual, probabilities = probability_pairs(actual, probabilities)
    if len(classes := known_classes(actual, classes)) != 2:
        raise DataError(
            f"one probability a row needs exactly two classes, not {len(classes)}; "
            "name both with classes=, or pass the rows of predict_proba"
        )
    pairs = zip(actual, probabilities, strict=True)
    positive = positive_class(classes)
    return cross_entropy([p if label == positive else 1 - p for label, p in pairs])
