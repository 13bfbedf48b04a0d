"""The sizes of table past which `compare` leaves a model out, unless it is asked for by name.

They are counted and not timed, so the same models run on every computer. Past them, one model
would keep the user waiting for much longer than the others do.
"""

from math import inf
from typing import NamedTuple

from mlbook.apps.own_data.plans import MOST_WORDS
from mlbook.apps.own_data.problem import Problem
from mlbook.apps.own_data.text_columns import MOST_CATEGORIES

DATE_PARTS = 5


class Size(NamedTuple):
    """Cells are rows times columns; `per_class`, they count again for each of over two classes."""

    rows: float = inf
    columns: float = inf
    cells: float = inf
    classes: float = inf
    per_class: bool = False


LARGEST = {
    "forest": Size(cells=1_000_000),
    "boosting": Size(cells=1_000_000, classes=10, per_class=True),
    "knn": Size(rows=10_000, cells=2_000_000),
    "logistic": Size(cells=2_000_000, per_class=True),
    "ridge": Size(columns=600),
    "svm": Size(rows=500),
}
ON_REQUEST = ("perceptron", "linear", "lasso", "network")  # much like logistic and ridge, or slow


def why_skip(model: str, problem: Problem) -> str | None:
    """The size that the problem is past, in words, or None if the model should run."""
    largest, rows = LARGEST.get(model, Size()), len(problem.x)
    columns = count_columns(problem, dummies=model != "boosting")
    classes = len(set(problem.t)) if largest.per_class and problem.task == "classification" else 1
    cells = rows * columns * (classes if classes > 2 else 1)
    unit = f"cells, counting each of {classes} classes" if classes > 2 else "cells"
    for size, most, what in [
        (rows, largest.rows, "rows"),
        (columns, largest.columns, "columns"),
        (classes, largest.classes, "classes"),
        (cells, largest.cells, unit),
    ]:
        if size > most:
            return f"over {most:,} {what}"
    return None


def count_columns(problem: Problem, dummies: bool) -> int:
    """The most columns that the steps can hand to a model."""
    widths = dict.fromkeys(problem.x.names, 1)
    widths |= dict.fromkeys(problem.dates, DATE_PARTS) | dict.fromkeys(
        problem.free_text, MOST_WORDS
    )
    for name in problem.categories if dummies else ():
        widths[name] = min(len(set(problem.x.cells(name))), MOST_CATEGORIES)
    return sum(widths.values())
