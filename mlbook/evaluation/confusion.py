"""Chapter 11: the confusion matrix, precision, recall and F1, as users call them.

Of two classes, the positive one is the later in sorted order: 1, "yes" or True. With more, each
takes its turn as positive and the scores are averaged. Rows of just one class cannot say which is
positive, so then you must name it. A share of nothing counts as 0.

>>> matrix = ConfusionMatrix([1, 1, 1, 0], [1, 0, 0, 0])
>>> matrix.outcomes()
Outcomes(tp=1, fp=0, fn=2, tn=1)
>>> matrix.precision(), round(matrix.recall(), 3), matrix.f1()
(1.0, 0.333, 0.5)
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from mlbook.algorithms import ch11_confusion as confusion
from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.evaluation.checks import known_classes, label_pairs, positive_class
from mlbook.support.cells import Label, Labels
from mlbook.support.display import align

MOST_SHOWN = 30  # classes, when a matrix is printed
_strict = ContextVar("strict", default=False)


@contextmanager
def no_shares_of_nothing() -> Iterator[None]:
    """Within the block, a class's score of 0 / 0 is a ZeroDivisionError, and does not count as 0.

    The bootstrap needs this, for a resample with no positive row says nothing about recall. It
    cannot pass an argument, since a user's own function may stand between it and the metric.
    """
    before = _strict.set(True)
    try:
        yield
    finally:
        _strict.reset(before)


class ConfusionMatrix:
    """`counts[i][j]` is the number of rows that are `classes[i]` and were predicted `classes[j]`.

    Give `classes` where a class may be absent from both lists, as it may from a small group. Such
    a class counts in choosing the positive one, but has no score to add to an average.
    """

    def __init__(self, actual: Labels, predicted: Labels, classes: Labels = ()) -> None:
        actual, predicted = label_pairs(actual, predicted, classes)
        self.classes = known_classes(actual, predicted, classes)
        self.counts = confusion.confusion_counts(actual, predicted, self.classes)
        self._rows = len(actual)

    def outcomes(self, positive: Label = None) -> confusion.Outcomes:
        """TP, FP, FN and TN for one class against the rest."""
        positive = positive_class(self.classes, positive)
        if positive not in self.classes:
            return confusion.Outcomes(tp=0, fp=0, fn=0, tn=self._rows)
        return confusion.outcomes_of(self.counts, self.classes.index(positive), self._rows)

    def precision(self, positive: Label = None) -> float:
        return self._score(confusion.precision_of, positive)

    def recall(self, positive: Label = None) -> float:
        return self._score(confusion.recall_of, positive)

    def f1(self, positive: Label = None) -> float:
        return self._score(confusion.f1_of, positive)

    def _score(self, formula: Callable[[confusion.Outcomes], float], positive: Label) -> float:
        if positive is not None or len(self.classes) <= 2:
            outcomes = self.outcomes(positive)
            # With no true positive, only a share of nothing would become perfect by gaining one.
            if _strict.get() and not outcomes.tp and formula(outcomes._replace(tp=1)) == 1:
                raise ZeroDivisionError("no row has the positive class")
            return formula(outcomes)
        each = [self.outcomes(label) for label in self.classes]
        return mean([formula(outcomes) for outcomes in each if outcomes.tn < self._rows])

    def __repr__(self) -> str:
        shown, n = self.classes[:MOST_SHOWN], len(self.classes)
        rows = [[label, *self.counts[i][:MOST_SHOWN]] for i, label in enumerate(shown)]
        text = align(["actual \\ predicted", *shown], rows)
        if len(shown) < n:
            text += f"\n(the first {len(shown)} of {n:,} classes; `counts` has them all)"
        return text

    def _repr_html_(self) -> str:
        from mlbook.words import html

        return html.confusion_html(self)


def precision(
    actual: Labels, predicted: Labels, positive: Label = None, classes: Labels = ()
) -> float:
    """Of the rows predicted positive, the share that are."""
    return ConfusionMatrix(actual, predicted, classes).precision(positive)


def recall(
    actual: Labels, predicted: Labels, positive: Label = None, classes: Labels = ()
) -> float:
    """Of the rows that are positive, the share found."""
    return ConfusionMatrix(actual, predicted, classes).recall(positive)


def f1_score(
    actual: Labels, predicted: Labels, positive: Label = None, classes: Labels = ()
) -> float:
    """One number that is high only when precision and recall both are."""
    return ConfusionMatrix(actual, predicted, classes).f1(positive)
