"""How a confusion matrix and a cross-validation display, on a terminal and in a notebook."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlbook.evaluation.metrics import accuracy, mean_absolute_error, root_mean_squared_error
from mlbook.support.display import align
from mlbook.words.html import confusion_html, folds_html

if TYPE_CHECKING:
    from mlbook.evaluation.confusion import ConfusionMatrix
    from mlbook.evaluation.cross_validation import CrossValidation

MOST_SHOWN = 30  # classes, when a matrix is printed


def matrix_text(matrix: ConfusionMatrix) -> str:
    shown, n = matrix.classes[:MOST_SHOWN], len(matrix.classes)
    rows = [[label, *matrix.counts[i][:MOST_SHOWN]] for i, label in enumerate(shown)]
    cut = f"\n(the first {len(shown)} of {n:,} classes; `counts` has them all)"
    return align(["actual \\ predicted", *shown], rows) + cut * (len(shown) < n)


def matrix_html(matrix: ConfusionMatrix) -> str:
    return confusion_html(matrix.classes, matrix.counts)


def cross_validation_html(result: CrossValidation) -> str:
    first = result.trials[0]
    if first.classes or isinstance(first.actual[0], str):
        return folds_html({"accuracy": result.scores(accuracy)})
    errors = {"MAE": mean_absolute_error, "RMSE": root_mean_squared_error}
    return folds_html({name: result.scores(metric) for name, metric in errors.items()})
