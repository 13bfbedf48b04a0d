"""Chapter 23: permutation importance, as users call it.

>>> from mlbook import DecisionTreeClassifier, accuracy
>>> x, t = Table.from_columns({"a": [0, 1] * 10, "b": [0] * 20}), [0, 1] * 10
>>> importances = permutation_importance(DecisionTreeClassifier().fit(x, t), x, t, accuracy)
>>> round(importances["a"], 1), importances["b"]
(0.5, 0.0)
"""

from typing import Any

from mlbook.algorithms.ch23_permutation import Columns, permutation_importances
from mlbook.evaluation.cross_validation import Metric, try_on
from mlbook.evaluation.tuning import perfect_score
from mlbook.protocols import model_of
from mlbook.rng import Random
from mlbook.support.cells import Labels
from mlbook.support.errors import SettingError
from mlbook.support.inputs import labels_for
from mlbook.support.progress import track
from mlbook.support.settings import check_whole
from mlbook.table import Table


def permutation_importance(
    fitted: Any, x: Table, t: Labels, metric: Metric, n_repeats: int = 5, seed: int = 0
) -> dict[str, float]:
    """For each column, how much worse the metric gets when it is shuffled. Use test rows.

    Worse means farther from a perfect score, so a useful column gets a positive number whether
    the metric is better high or low. A useless one lands by chance on either side of 0.
    """
    if hasattr(fitted, "fit") or not hasattr(fitted, "predict"):
        raise SettingError("permutation_importance needs a fitted model; use model.fit(x, t)")
    check_whole("n_repeats", n_repeats)
    t, rng = labels_for(x, t), Random(seed)
    perfect = perfect_score(metric, t, getattr(model_of(fitted), "classes", ()))

    def loss(columns: Columns) -> float:
        table = Table({name: tuple(cells) for name, cells in columns.items()}, len(x))
        return abs(try_on(fitted, table, t).score(metric) - perfect)

    rises = permutation_importances(loss, {name: x.cells(name) for name in x.names}, n_repeats, rng)
    return dict(track(rises, len(x.names), "columns"))
