"""Chapter 11: which mistakes a classifier makes.

Accuracy hides the difference between missing a survivor and raising a false hope. Call one class
positive. Then each prediction is a true or false positive (TP, FP) or negative (TN, FN).

>>> counts = confusion_counts(actual=[1, 1, 1, 1, 0], predicted=[1, 0, 0, 0, 0], classes=[0, 1])
>>> outcomes = outcomes_of(counts, k=1, n=5)
>>> precision_of(outcomes), recall_of(outcomes), f1_of(outcomes)
(1.0, 0.25, 0.4)
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple


class Outcomes(NamedTuple):
    tp: int  # positive, and predicted so
    fp: int  # negative, but predicted positive: a false alarm
    fn: int  # positive, but predicted negative: a miss
    tn: int  # negative, and predicted so


def confusion_counts(
    actual: Sequence[Any], predicted: Sequence[Any], classes: Sequence[Any]
) -> list[list[int]]:
    """The confusion matrix: [i][j] counts the rows that are classes[i], predicted as classes[j].

    >>> confusion_counts(["cat", "cat", "dog"], ["cat", "dog", "dog"], classes=["cat", "dog"])
    [[1, 1], [0, 1]]
    """
    pairs = Counter(zip(actual, predicted))
    return [[pairs[a, p] for p in classes] for a in classes]


def outcomes_of(counts: Sequence[Sequence[int]], k: int, n: int) -> Outcomes:
    """The outcomes in a confusion matrix of n rows, when class k is positive and the rest are not.

    >>> outcomes_of([[4, 1], [2, 3]], k=1, n=10)
    Outcomes(tp=3, fp=1, fn=2, tn=4)
    """
    tp = counts[k][k]
    fp = sum(line[k] for line in counts) - tp
    fn = sum(counts[k]) - tp
    return Outcomes(tp, fp, fn, tn=n - tp - fp - fn)


def precision_of(outcomes: Outcomes) -> float:
    """Of the rows predicted positive, the share that are: tp / (tp + fp). With none, it is 0."""
    predicted_positive = outcomes.tp + outcomes.fp
    return outcomes.tp / predicted_positive if predicted_positive else 0.0


def recall_of(outcomes: Outcomes) -> float:
    """Of the rows that are positive, the share found: tp / (tp + fn). With none, it is 0."""
    positive = outcomes.tp + outcomes.fn
    return outcomes.tp / positive if positive else 0.0


def f1_of(outcomes: Outcomes) -> float:
    """2 * precision * recall / (precision + recall): high only if both are, and 0 if both are 0."""
    p, r = precision_of(outcomes), recall_of(outcomes)
    return 2 * p * r / (p + r) if p + r else 0.0
