"""Chapter 10: from scores to probabilities, and from probabilities to labels.

A score is any number, and a higher one means a likelier class. With two classes one score is
enough: that of the second class, with the first class's fixed at 0.
"""

from collections.abc import Iterable, Sequence
from math import exp, fsum
from typing import Any

from mlbook.protocols import model_of
from mlbook.support.cells import Label
from mlbook.table import Table


def sigmoid(score: float) -> float:
    """1 / (1 + e^-score). Below zero it is e^score / (1 + e^score), which cannot overflow.

    >>> sigmoid(0), sigmoid(-1000), sigmoid(1000)
    (0.5, 0.0, 1.0)
    """
    if score >= 0:
        return 1 / (1 + exp(-score))
    odds = exp(score)
    return odds / (1 + odds)


def softmax(scores: Sequence[float]) -> list[float]:
    """A list of probabilities: e^score / sum(e^score) for each score.

    Take the top score off all of them first. That changes no result, and stops `exp` overflowing.

    >>> softmax([0, 0]), softmax([1000, -1000])
    ([0.5, 0.5], [1.0, 0.0])
    """
    # Two classes have just one score, and use `sigmoid` instead: to change them, change that.
    top = max(scores)
    powers = [exp(score - top) for score in scores]
    total = fsum(powers)
    return [power / total for power in powers]


def scored_classes(classes: Sequence[Label]) -> Sequence[Label]:
    """The classes that need a score: the second of two, and otherwise all."""
    return classes[1:] if len(classes) == 2 else classes


def to_probabilities(scores: Sequence[Sequence[float]], n_classes: int) -> list[Sequence[float]]:
    """For each row, every class's probability. `scores[k][i]` is the kth score of row i."""
    if n_classes == 2:
        return [(sigmoid(-score), sigmoid(score)) for score in scores[0]]  # 1 - p would round to 0
    return list(map(softmax, zip(*scores, strict=True)))


def likeliest(classes: Sequence[Label], rows: Iterable[Sequence[float]]) -> list[Label]:
    """For each row, the class with the highest value. A tie goes to the earlier class."""
    return [classes[row.index(max(row))] for row in rows]


class PredictsLikeliest:
    """Gives `predict` to a fitted classifier that has `classes` and `predict_proba`."""

    def predict(self: Any, x: Table) -> list[Label]:
        return likeliest(self.classes, self.predict_proba(x))


def predict_both(fitted: Any, x: Table) -> tuple[list[Label], list[Sequence[float]] | None]:
    """The labels and, if the model has them, the probabilities, with no work done twice."""
    model = model_of(fitted)
    if model is not fitted:
        x = fitted.transform(x)
    if not hasattr(model, "predict_proba"):
        return model.predict(x), None
    rows = list(model.predict_proba(x))
    by_probability = isinstance(model, PredictsLikeliest)
    return likeliest(model.classes, rows) if by_probability else model.predict(x), rows
