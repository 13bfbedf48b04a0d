"""Boosted models, in words."""

from mlbook.models.boosting.ensemble import Ensemble, FittedGradientBoostingClassifier
from mlbook.support.display import show
from mlbook.support.inputs import columns_of, rows_of
from mlbook.table import Table
from mlbook.words.contributions import describe_contributions
from mlbook.words.trees import contributions, describe_importances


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
