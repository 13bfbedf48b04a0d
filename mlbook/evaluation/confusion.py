"""Chapter 11: which mistakes a classifier makes.

Accuracy hides the difference between missing a survivor and raising a false hope. Call one class
positive. Then each prediction is a true or false positive (TP, FP) or negative (TN, FN), and

    precision = TP / (TP + FP)    of those predicted positive, the share that are
    recall    = TP / (TP + FN)    of those that are positive, the share found
    F1        = 2 * precision * recall / (precision + recall)

Of two classes, the positive one is the later in sorted order: 1, "yes" or True. With more, each
takes its turn as positive and the scores are averaged. A share of nothing counts as 0.

>>> matrix = ConfusionMatrix([1, 1, 1, 0], [1, 0, 0, 0])
>>> matrix.outcomes()
Outcomes(tp=1, fp=0, fn=2, tn=1)
>>> matrix.precision(), round(matrix.recall(), 3), matrix.f1()
(1.0, 0.333, 0.5)
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlbook.evaluation.metrics import classes_among, comparable
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.display import align
from mlbook.support.errors import DataError, some_of


class Outcomes(NamedTuple):
    """The counts of true positives, false positives, false negatives and true negatives."""

    tp: int
    fp: int
    fn: int
    tn: int


def precision_of(outcomes: Outcomes) -> float:
    """TP / (TP + FP), or 0 if nothing was predicted positive."""
    return outcomes.tp / (outcomes.tp + outcomes.fp) if outcomes.tp else 0.0


def recall_of(outcomes: Outcomes) -> float:
    """TP / (TP + FN), or 0 if nothing is positive."""
    return outcomes.tp / (outcomes.tp + outcomes.fn) if outcomes.tp else 0.0


def f1_of(outcomes: Outcomes) -> float:
    """2 * precision * recall / (precision + recall), or 0 if both are 0."""
    p, r = precision_of(outcomes), recall_of(outcomes)
    return 2 * p * r / (p + r) if outcomes.tp else 0.0


class ConfusionMatrix:
    """`counts[i][j]` is the number of rows that are `classes[i]` and were predicted `classes[j]`.

    Give `classes` where a class may be absent from both lists, as it may from a small fold.
    """

    def __init__(
        self, actual: Sequence[Label], predicted: Sequence[Label], classes: Sequence[Label] = ()
    ) -> None:
        actual, predicted = comparable(actual, predicted)
        self.classes = classes_among({*classes, *actual, *predicted})
        pairs = Counter(zip(actual, predicted, strict=True))
        self.counts = [[pairs[a, p] for p in self.classes] for a in self.classes]
        self._rows = len(actual)

    def outcomes(self, positive: Label = None) -> Outcomes:
        """TP, FP, FN and TN for one class against the rest."""
        if positive is None and len(self.classes) <= 2:
            positive = self.classes[-1]
        if positive not in self.classes:
            raise DataError(f"positive must be one of {some_of(self.classes)}, not {positive!r}")
        k = self.classes.index(positive)
        tp = self.counts[k][k]
        fp = sum(row[k] for row in self.counts) - tp
        fn = sum(self.counts[k]) - tp
        return Outcomes(tp, fp, fn, self._rows - tp - fp - fn)

    def precision(self, positive: Label = None) -> float:
        return self._score(precision_of, positive)

    def recall(self, positive: Label = None) -> float:
        return self._score(recall_of, positive)

    def f1(self, positive: Label = None) -> float:
        return self._score(f1_of, positive)

    def _score(self, formula: Callable[[Outcomes], float], positive: Label) -> float:
        if positive is not None or len(self.classes) <= 2:
            return formula(self.outcomes(positive))
        each = map(self.outcomes, self.classes)
        return mean([formula(outcomes) for outcomes in each if outcomes.tn < self._rows])

    def __repr__(self) -> str:
        rows = [[label, *counts] for label, counts in zip(self.classes, self.counts, strict=True)]
        return align(["actual \\ predicted", *self.classes], rows)


def precision(
    actual: Sequence[Label],
    predicted: Sequence[Label],
    positive: Label = None,
    classes: Sequence[Label] = (),
) -> float:
    """Of the rows predicted positive, the share that are."""
    return ConfusionMatrix(actual, predicted, classes).precision(positive)


def recall(
    actual: Sequence[Label],
    predicted: Sequence[Label],
    positive: Label = None,
    classes: Sequence[Label] = (),
) -> float:
    """Of the rows that are positive, the share found."""
    return ConfusionMatrix(actual, predicted, classes).recall(positive)


def f1_score(
    actual: Sequence[Label],
    predicted: Sequence[Label],
    positive: Label = None,
    classes: Sequence[Label] = (),
) -> float:
    """One number that is high only when precision and recall both are."""
    return ConfusionMatrix(actual, predicted, classes).f1(positive)
