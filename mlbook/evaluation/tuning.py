"""Chapter 12: choosing a setting without spending the test rows.

Picking the setting that scores best on the test rows would flatter that score. So try each value
on rows held back from the *training* side, and keep the test rows for one last look. A validation
split is cross-validation with a single fold, so one function serves for both.

>>> from mlbook import DecisionTreeClassifier, accuracy
>>> x, t = Table.from_columns({"a": range(20)}), [0] * 10 + [1] * 10
>>> choose_setting(lambda d: DecisionTreeClassifier(max_depth=d), [0, 1, 2], x, t, accuracy).best
1
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from mlbook.evaluation.cross_validation import Metric, Trial, cross_validate
from mlbook.evaluation.roc import log_loss, roc_auc
from mlbook.protocols import Model
from mlbook.support.cells import Label
from mlbook.support.errors import SettingError
from mlbook.table import Table


class Choice(NamedTuple):
    """The best value, and the mean score of each one tried."""

    best: Any
    scores: dict[Any, float]


def choose_setting(
    build: Callable[[Any], Model[Any]],
    values: Iterable[Any],
    x: Table,
    t: Sequence[Label],
    metric: Metric,
    **folding: Any,
) -> Choice:
    """Score the model or pipeline that `build` makes from each value. A tie goes to the earlier.

    `folding` goes to `cross_validate`: `k=10`, say, or `folds=[holdout(len(x), 0.3)]` for one
    validation split. Some metrics are better high and some low, so the best score is the one
    nearest to what perfect predictions would get.
    """
    scores = {value: cross_validate(build(value), x, t, **folding).mean(metric) for value in values}
    if not scores:
        raise SettingError("choose_setting needs at least one value to try")
    perfect = perfect_score(metric, t)
    return Choice(min(scores, key=lambda value: abs(scores[value] - perfect)), scores)


def perfect_score(metric: Metric, t: Sequence[Label], classes: Sequence[Label] = ()) -> float:
    """What a metric gives for predictions that are all exactly right."""
    if metric in (roc_auc, log_loss):
        return 1.0 if metric is roc_auc else 0.0
    return Trial(t, t, classes).score(metric)
