"""Chapter 12: choosing a setting without spending the test rows.

A validation split is cross-validation with a single fold, so one function serves for both.

>>> from mlbook import DecisionTreeClassifier, accuracy
>>> x, t = Table.from_columns({"a": range(20)}), [0] * 10 + [1] * 10
>>> choose_setting(lambda d: DecisionTreeClassifier(max_depth=d), [0, 1, 2], x, t, accuracy).best
1
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from mlbook.algorithms.ch12_ridge import Choice, choose
from mlbook.evaluation.cross_validation import Metric, Trial, cross_validate
from mlbook.evaluation.roc import log_loss, roc_auc
from mlbook.protocols import Model
from mlbook.support.cells import Labels
from mlbook.support.errors import SettingError
from mlbook.table import Table


def choose_setting(
    build: Callable[[Any], Model[Any]],
    values: Iterable[Any],
    x: Table,
    t: Labels,
    metric: Metric,
    **folding: Any,
) -> Choice:
    """Score the model or pipeline that `build` makes from each value. A tie goes to the earlier.

    `folding` goes to `cross_validate`: `k=10`, say, or `folds=[holdout(len(x), 0.3)]` for one
    validation split. Some metrics are better high and some low, so the best score is the one
    nearest to what perfect predictions would get.
    """
    if not (values := list(values)):
        raise SettingError("choose_setting needs at least one value to try")
    if not all(isinstance(value, Hashable) for value in values):
        raise SettingError("each value is a key to its score; write a list as a tuple, like (8, 4)")
    scores = {value: cross_validate(build(value), x, t, **folding).mean(metric) for value in values}
    return choose(scores, scores.__getitem__, perfect_score(metric, t))


def perfect_score(metric: Metric, t: Labels, classes: Labels = ()) -> float:
    """What a metric gives for predictions that are all exactly right."""
    if metric in (roc_auc, log_loss):
        return 1.0 if metric is roc_auc else 0.0
    return Trial(t, t, classes).score(metric)
