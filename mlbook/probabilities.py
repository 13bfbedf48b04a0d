"""Chapter 10: from scores to probabilities, and from probabilities to labels.

A score is any number, and a higher one means a likelier class. With two classes one score is
enough: that of the second class, with the first class's fixed at 0.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from mlbook.algorithms.ch10_logistic import probabilities
from mlbook.protocols import model_of
from mlbook.support.cells import Label, Labels
from mlbook.table import Table


def scored_classes(classes: Labels) -> Labels:
    """The classes that need a score: the second of two, and otherwise all."""
    return classes[1:] if len(classes) == 2 else classes


def to_probabilities(scores: Sequence[Sequence[float]], n_classes: int) -> list[Sequence[float]]:
    """For each row, every class's probability. `scores[k][i]` is the kth score of row i."""
    return probabilities(scores) if n_classes > 1 else [[1.0] for _ in scores[0]]


def likeliest(classes: Labels, rows: Iterable[Sequence[float]]) -> list[Label]:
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
