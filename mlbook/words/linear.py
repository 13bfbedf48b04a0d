"""What the linear models say of themselves, and of what each column adds in one row."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from typing import Any

import mlbook as ml
from mlbook.probabilities import scored_classes
from mlbook.support.cells import Labels
from mlbook.support.display import align, counted, show
from mlbook.support.inputs import features
from mlbook.table import Table
from mlbook.words.contributions import describe_contributions

MOST_COLUMNS = 20  # that a description lists
MOST_FORMULAS = 6  # that it sets side by side


def describe_regression(model: ml.FittedLinearModel) -> str:
    words = "A linear model: the intercept, plus each column times its coefficient."
    return f"{words}\n{tabulate([model.formula], ['coefficient'])}"


def describe_logistic(model: ml.FittedLogisticRegression) -> str:
    state = "settled" if model.converged else "not yet settled"
    weights = tabulate(model.formulas, scored_classes(model.classes))
    return f"Logistic regression, {state} after {model.epochs} epochs. Its weights:\n{weights}"


def describe_perceptron(model: ml.FittedPerceptron) -> str:
    return (
        f"A perceptron, which made {model.mistakes[-1]} mistakes in the last of "
        f"{len(model.mistakes)} epochs. Its weights:\n"
        + tabulate(model.formulas, scored_classes(model.classes))
    )


def explain_regression(model: ml.FittedLinearModel, x: Table, row: int) -> str:
    """What each column adds to one row's prediction."""
    return explain_value(model.formula, model.means, x, row, "prediction")


def explain_scores(model: Any, x: Table, row: int) -> str:
    """What each column adds to the score of the class predicted for one row.

    The model is any fitted classifier that has `classes`, `formulas` and `means`.
    """
    (label,) = model.predict(x.take([row]))
    k = model.classes.index(label)
    if len(model.classes) == 2:  # only the second has a formula, and the first's is its opposite
        sign, other, second = 1 if k else -1, model.classes[1 - k], model.formulas[0]
        weights = {name: sign * w for name, w in second.coefficients.items()}
        formula = second._replace(intercept=sign * second.intercept, coefficients=weights)
        words = f"A score above 0 means {show(label)}, and one below 0 means {show(other)}."
    else:
        formula, words = model.formulas[k], f"The class {show(label)} has the highest score."
    return f"{words}\n{explain_value(formula, model.means, x, row, 'score')}"


def explain_value(
    formula: ml.Formula, means: Sequence[float], x: Table, row: int, what: str
) -> str:
    """What each column adds to the formula's value in one row, largest first.

    Values count from the training means, so what nearly all rows share is no reason for this one.
    A model that has no means counts from zero.
    """
    intercept, coefficients = formula
    cells = {name: cell for name, (cell,) in features(x.take([row]), coefficients).items()}
    origins = dict(zip(cells, means or [0.0] * len(cells), strict=True))
    start = intercept + fsum(coefficients[name] * origins[name] for name in cells)
    contributions = {name: coefficients[name] * (cells[name] - origins[name]) for name in cells}
    amount = "how far its value is above its training mean" if means else "its value"
    words = f"Each column adds its coefficient times {amount}."
    return f"{words}\n{describe_contributions(what, start, contributions, cells)}"


def tabulate(formulas: Sequence[ml.Formula], titles: Labels) -> str:
    """The formulas side by side, one line a column. Of many columns, it lists the heaviest."""
    shown, names, notes = formulas[:MOST_FORMULAS], list(formulas[0].coefficients), []
    if len(names) > MOST_COLUMNS:
        names.sort(key=lambda name: -max(abs(f.coefficients[name]) for f in shown))
        rest = counted(len(names) - MOST_COLUMNS, "more column")
        notes.append(f"Not shown: {rest}, with coefficients no larger than these.")
    if len(formulas) > len(shown):
        notes.append(f"Not shown: the weights of all but {len(shown)} of {len(formulas)} classes.")
    rows = [[name, *(f.coefficients[name] for f in shown)] for name in names[:MOST_COLUMNS]]
    rows.append(["(intercept)", *(f.intercept for f in shown)])
    return "\n".join([align(["column", *titles[: len(shown)]], rows), *notes])
