"""Chapter 11: judging probabilities rather than labels.

Call a row positive when its score reaches some threshold. Lowering the threshold finds more of the
positives, and raises more false alarms. The ROC curve plots the one against the other, and AUC is
the area under it: the chance that a random positive row outscores a random negative one, with a
tie counting half. Guessing gives 0.5.

>>> roc_auc([0, 1, 1], [0.5, 0.9, 0.5])
0.75
"""

from collections import Counter
from collections.abc import Sequence, Sized
from itertools import pairwise
from math import fsum, inf, log
from sys import float_info
from typing import Any, NamedTuple

from mlbook.evaluation.metrics import classes_among, paired
from mlbook.stats import mean
from mlbook.support.cells import Label, kind_of, typed_column
from mlbook.support.errors import DataError, some_of


class RocCurve(NamedTuple):
    """For each threshold from the top down, the shares of negatives and positives that reach it."""

    false_positive_rates: list[float]
    true_positive_rates: list[float]
    thresholds: list[float]


def roc_curve(actual: Sequence[Label], scores: Sequence[float], positive: Label = None) -> RocCurve:
    """One point for each distinct score. Of two classes, the later in sorted order is positive."""
    actual, scores = paired(actual, scores)
    if kind_of(scores) != "number":
        raise DataError("ROC and AUC need scores, such as those of predict_proba, not labels")
    if positive is None and len(set(actual)) > 2:
        raise DataError(
            "with more than two classes, name the positive one or give every probability"
        )
    positive = max(actual) if positive is None else positive
    rows_at = Counter(scores)
    positives_at = Counter(s for s, label in zip(scores, actual, strict=True) if label == positive)
    positives = positives_at.total()
    if positives in (0, len(actual)):
        raise DataError(f"ROC and AUC need both classes: rows that are {positive!r}, and others")
    curve = RocCurve([0.0], [0.0], [inf])
    reached = found = 0
    for threshold in sorted(rows_at, reverse=True):
        reached += rows_at[threshold]
        found += positives_at.get(threshold, 0)
        curve.false_positive_rates.append((reached - found) / (len(actual) - positives))
        curve.true_positive_rates.append(found / positives)
        curve.thresholds.append(threshold)
    return curve


def area_under(xs: Sequence[float], ys: Sequence[float]) -> float:
    """The area under straight lines through the points: each strip's width * its mean height.

    >>> area_under([0, 1, 3], [0, 2, 2])
    5.0
    """
    strips = pairwise(zip(xs, ys, strict=True))
    return fsum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in strips)


def roc_auc(
    actual: Sequence[Label],
    scores: Sequence[Any],
    positive: Label = None,
    classes: Sequence[Label] = (),
) -> float:
    """The area under the ROC curve, from one score a row or from the rows of `predict_proba`.

    With rows for more than two classes, it is the mean over each class against the rest.
    """
    if not _are_rows(scores):
        return area_under(*roc_curve(actual, scores, positive)[:2])
    by_class = _by_class(actual, scores, classes)
    positives = sorted(set(actual))[-1 if len(by_class) == 2 else 0 :]
    if positive is not None:
        positives = [positive]
    return mean([roc_auc(actual, by_class.get(p, [0] * len(actual)), p) for p in positives])


def log_loss(
    actual: Sequence[Label], probabilities: Sequence[Any], classes: Sequence[Label] = ()
) -> float:
    """mean(-log(the probability given to the actual class)), so confident mistakes cost most.

    It takes the rows of `predict_proba` or, for two classes, the later one's probabilities.

    >>> round(log_loss([0, 1], [0.5, 0.5]), 4)
    0.6931
    """
    if not _are_rows(probabilities):
        probabilities = [(1 - p, p) for p in _checked(actual, probabilities)]
    by_class = {
        c: _checked(actual, p) for c, p in _by_class(actual, probabilities, classes).items()
    }
    given = [by_class[label][i] if label in by_class else 0 for i, label in enumerate(actual)]
    return mean([-log(max(p, float_info.epsilon)) for p in given])


def _are_rows(scores: Sequence[Any]) -> bool:
    first = next(iter(scores), None)
    return isinstance(first, Sized) and not isinstance(first, str)


def _checked(actual: Sequence[Label], probabilities: Sequence[float]) -> Sequence[float]:
    _, values = paired(actual, probabilities)
    if kind_of(values) != "number" or min(values) < 0 or max(values) > 1:
        raise DataError("log_loss needs probabilities, from 0 to 1")
    return values


def _by_class(
    actual: Sequence[Label], rows: Sequence[Sequence[float]], classes: Sequence[Label]
) -> dict[Label, Sequence[float]]:
    """Each class's column of probabilities."""
    names = tuple(classes) or classes_among(set(typed_column("actual", actual)) - {None})
    if set(map(len, rows)) != {len(names)}:
        raise DataError(
            f"each row needs a probability for each of {some_of(names)}; pass the model's classes="
        )
    return dict(zip(names, zip(*rows, strict=True), strict=True))
