"""Boosted models, and the steps that tame columns for them, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlbook.support.display import show
from mlbook.support.inputs import columns_of, rows_of
from mlbook.words.contributions import describe_contributions
from mlbook.words.trees import contributions, describe_importances

if TYPE_CHECKING:
    from mlbook.models.boosting.ensemble import Ensemble, FittedGradientBoostingClassifier
    from mlbook.steps.encoders import FittedEncoder
    from mlbook.steps.ranges import FittedBin, FittedCap
    from mlbook.table import Table


def describe(model: Ensemble) -> str:
    used = f"the first {model.best_count} of {len(model.rounds)} rounds of trees"
    return f"Gradient boosting, using {used}.\n{describe_importances(model.importances)}"


def explain_score(
    model: Ensemble, x: Table, row: int, k: int = 0, what: str = "the prediction"
) -> str:
    """What each column adds to one row's kth score, over all the trees."""
    (cells,) = rows_of(columns_of(x.take([row]), model.kinds))
    trees = [trees[k] for trees in model.rounds[: model.best_count]]
    start, by_column = contributions(trees, cells)
    return describe_contributions(what, model.starts[k] + start, by_column, cells)


def explain_class(model: FittedGradientBoostingClassifier, x: Table, row: int) -> str:
    """The same for the score behind one row's class."""
    if len(model.classes) == 2:
        first, second = map(show, model.classes)
        table = explain_score(model, x, row, 0, f"the log odds of {second}")
        return f"{table}\nAbove 0 the prediction is {second}, and otherwise {first}."
    (label,) = model.predict(x.take([row]))
    table = explain_score(model, x, row, model.classes.index(label), f"the score of {show(label)}")
    return f"{table}\nNo other class has a higher score."


def describe_cap(step: FittedCap) -> str:
    return f"Hold {show(step.column)} within {show(step.lower)} to {show(step.upper)}."


def describe_bin(step: FittedBin) -> str:
    return f"Cut {show(step.column)} into the bands {', '.join(step.bands)}."


def describe_encoder(step: FittedEncoder) -> str:
    return (
        f"Replace each of the {len(step.values)} levels of {show(step.column)} with a number "
        f"learned from the labels, and any other level with {show(step.unseen)}."
    )
