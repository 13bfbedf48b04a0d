"""Chapter 23: permutation importance, which asks how much a model's score rests on each column.

Shuffle one column of the test rows. It keeps its values but loses its link to the labels, and
whatever the score loses was owed to that link. This works for any model, and unlike a tree's own
importances it gives no credit for memorising the training rows. Two columns that say the same
thing cover for each other, so both can look unimportant.

>>> from mlbook import DecisionTreeClassifier, accuracy
>>> x, t = Table.from_columns({"a": [0, 1] * 10, "b": [0] * 20}), [0, 1] * 10
>>> importances = permutation_importance(DecisionTreeClassifier().fit(x, t), x, t, accuracy)
>>> round(importances["a"], 1), importances["b"]
(0.5, 0.0)
"""

from collections.abc import Callable, Sequence
from typing import Any

from mlbook.evaluation.cross_validation import Metric, try_on
from mlbook.evaluation.tuning import perfect_score
from mlbook.protocols import model_of
from mlbook.rng import Random
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.errors import SettingError
from mlbook.support.inputs import labels_for
from mlbook.support.progress import track
from mlbook.support.settings import check_whole
from mlbook.table import Table


def shuffled_loss(
    loss: Callable[[Table], float], x: Table, name: str, n_repeats: int, rng: Random
) -> float:
    """The mean of `loss(table)` over `n_repeats` tables, each x with one column shuffled afresh.

    `rng.shuffled(x.column(name))` shuffles it, and `x.with_columns({name: cells})` puts it back.
    """
    tables = (x.with_columns({name: rng.shuffled(x.column(name))}) for _ in range(n_repeats))
    return mean([loss(table) for table in tables])


def permutation_importance(
    fitted: Any, x: Table, t: Sequence[Label], metric: Metric, n_repeats: int = 5, seed: int = 0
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

    def loss(table: Table) -> float:
        return abs(try_on(fitted, table, t).score(metric) - perfect)

    unshuffled = loss(x)
    names = track(x.names, len(x.names), "columns")
    return {name: shuffled_loss(loss, x, name, n_repeats, rng) - unshuffled for name in names}
