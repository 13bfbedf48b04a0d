"""The sizes of table past which `compare` leaves a model out, unless it is asked for by name.

They are counted and not timed, so the same models run on every computer. Past them, one model
would keep the user waiting for much longer than the others do.
"""

from math import inf

from mlbook.apps.own_data.plans import MOST_WORDS
from mlbook.apps.own_data.problem import Problem
from mlbook.apps.own_data.text_columns import MOST_CATEGORIES

DATE_PARTS = 5

# Cells are rows times columns. A model that is PER_CLASS goes over them for each of many classes.
PER_CLASS = ("boosting", "logistic")
LARGEST = {
    "forest": {"cells": 1_000_000},
    "boosting": {"cells": 1_000_000, "classes": 10},
    "knn": {"rows": 10_000, "cells": 2_000_000},
    "logistic": {"cells": 2_000_000},
    "ridge": {"columns": 600},
    "svm": {"rows": 500},
}
ON_REQUEST = ("perceptron", "linear", "lasso", "network")  # much like logistic and ridge, or slow


def why_skip(model: str, problem: Problem) -> str | None:
    """The size that the problem is past, in words, or None if the model should run."""
    rows, columns = len(problem.x), count_columns(problem, dummies=model != "boosting")
    classes = len(set(problem.classes or ())) if model in PER_CLASS else 1
    sizes = {"rows": rows, "columns": columns, "classes": classes}
    sizes["cells"] = rows * columns * (classes if classes > 2 else 1)
    for what, size in sizes.items():
        if size > (most := LARGEST.get(model, {}).get(what, inf)):
            if what == "cells" and classes > 2:
                return f"over {most:,} cells, counting each of {classes} classes"
            return f"over {most:,} {what}"
    return None


def count_columns(problem: Problem, dummies: bool) -> int:
    """The most columns that the steps can hand to a model."""
    widths = dict.fromkeys(problem.x.names, 1)
    widths |= dict.fromkeys(problem.dates, DATE_PARTS)
    widths |= dict.fromkeys(problem.free_text, MOST_WORDS)
    for name in problem.categories if dummies else ():
        widths[name] = min(len(set(problem.x.cells(name))), MOST_CATEGORIES)
    return sum(widths.values())
