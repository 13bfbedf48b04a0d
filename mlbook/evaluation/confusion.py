"""Chapter 11: which mistakes a classifier makes.

Accuracy hides the difference between missing a survivor and raising a false hope. Call one class
positive. Then each prediction is a true or false positive (TP, FP) or negative (TN, FN), and

    precision = TP / (TP + FP)    of those predicted positive, the share that are
    recall    = TP / (TP + FN)    of those that are positive, the share found
    F1        = 2 * precision * recall / (precision + recall)

Of two classes, the positive one is the later in sorted order: 1, "yes" or True. With more, each
takes its turn as positive and the scores are averaged. Rows of just one class cannot say which is
positive, so then you must name it. A share of nothing counts as 0.

>>> matrix = ConfusionMatrix([1, 1, 1, 0], [1, 0, 0, 0])
>>> matrix.outcomes()
Outcomes(tp=1, fp=0, fn=2, tn=1)
>>> matrix.precision(), round(matrix.recall(), 3), matrix.f1()
(1.0, 0.333, 0.5)
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlbook.evaluation.checks import known_classes, label_pairs, positive_class
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.display import align

MOST_SHOWN = 30  # classes, when a matrix is printed


def confusion_counts(
    actual: Sequence[Label], predicted: Sequence[Label], classes: Sequence[Label]
) -> list[list[int]]:
    """The confusion matrix: [i][j] counts the rows that are classes[i], predicted as classes[j].

    >>> confusion_counts(["cat", "cat", "dog"], ["cat", "dog", "dog"], classes=["cat", "dog"])
    [[1, 1], [0, 1]]
    """
    pairs = Counter(zip(actual, predicted, strict=True))
    return [[pairs[a, p] for p in classes] for a in classes]


class Outcomes(NamedTuple):
    """The counts of true positives, false positives, false negatives and true negatives."""

    tp: int
    fp: int
    fn: int
    tn: int


def outcomes_of(counts: Sequence[Sequence[int]], k: int, n: int) -> Outcomes:
    """`Outcomes(tp, fp, fn, tn)` from a confusion matrix, with class k positive and the rest not.

    Row k of `counts` holds what is positive, and column k what was predicted positive. All the
    counts add up to n.

    >>> outcomes_of([[4, 1], [2, 3]], k=1, n=10)
    Outcomes(tp=3, fp=1, fn=2, tn=4)
    """
    tp = counts[k][k]
    fp = sum(row[k] for row in counts) - tp
    fn = sum(counts[k]) - tp
    tn = n - tp - fp - fn
    return Outcomes(tp, fp, fn, tn)


def precision_of(outcomes: Outcomes) -> float:
    """TP / (TP + FP), from `outcomes.tp` and so on, or 0 if nothing was predicted positive."""
    predicted_positive = outcomes.tp + outcomes.fp
    return outcomes.tp / predicted_positive if predicted_positive else 0.0


def recall_of(outcomes: Outcomes) -> float:
    """TP / (TP + FN), or 0 if nothing is positive."""
    positive = outcomes.tp + outcomes.fn
    return outcomes.tp / positive if positive else 0.0


def f1_of(outcomes: Outcomes) -> float:
    """2 * p * r / (p + r), where p is `precision_of` and r is `recall_of`, or 0 if both are 0."""
    p, r = precision_of(outcomes), recall_of(outcomes)
    return 2 * p * r / (p + r) if p + r else 0.0


class ConfusionMatrix:
    """`counts[i][j]` is the number of rows that are `classes[i]` and were predicted `classes[j]`.

    Give `classes` where a class may be absent from both lists, as it may from a small group. Such
    a class counts in choosing the positive one, but has no score to add to an average.
    """

    def __init__(
        self, actual: Sequence[Label], predicted: Sequence[Label], classes: Sequence[Label] = ()
    ) -> None:
        actual, predicted = label_pairs(actual, predicted, classes)
        self.classes = known_classes(actual, predicted, classes)
        self.counts = confusion_counts(actual, predicted, self.classes)
        self._rows = len(actual)

    def outcomes(self, positive: Label = None) -> Outcomes:
        """TP, FP, FN and TN for one class against the rest."""
        positive = positive_class(self.classes, positive)
        if positive not in self.classes:
            return Outcomes(tp=0, fp=0, fn=0, tn=self._rows)
        return outcomes_of(self.counts, self.classes.index(positive), self._rows)

    def precision(self, positive: Label = None) -> float:
        return self._score(precision_of, positive)

    def recall(self, positive: Label = None) -> float:
        return self._score(recall_of, positive)

    def f1(self, positive: Label = None) -> float:
        return self._score(f1_of, positive)

    def _score(self, formula: Callable[[Outcomes], float], positive: Label) -> float:
        if positive is not None or len(self.classes) <= 2:
            return formula(self.outcomes(positive))
        each = [self.outcomes(label) for label in self.classes]
        return mean([formula(outcomes) for outcomes in each if outcomes.tn < self._rows])

    def __repr__(self) -> str:
        shown = self.classes[:MOST_SHOWN]
        rows = [[label, *self.counts[i][:MOST_SHOWN]] for i, label in enumerate(shown)]
        cut = f"\n(the first {len(shown)} of {len(self.classes):,} classes; `counts` has them all)"
        return align(["actual \\ predicted", *shown], rows) + cut * (len(shown) < len(self.classes))

    def _repr_html_(self) -> str:
        from mlbook.words.html import confusion_html

        return confusion_html(self.classes, self.counts)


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
