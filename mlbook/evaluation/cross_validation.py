"""Chapter 11: scoring a whole pipeline on every fold.

A step that learned from all the rows has already seen each fold's test rows. So `cross_validate`
takes an unfitted pipeline, and fits all of it afresh inside each fold.

>>> from mlbook import DecisionTreeClassifier, accuracy
>>> x = Table.from_columns({"a": [1, 2, 3, 11, 12, 13]})
>>> result = cross_validate(DecisionTreeClassifier(), x, [0, 0, 0, 1, 1, 1], k=3)
>>> result.scores(accuracy), result.mean(accuracy)
([1.0, 1.0, 1.0], 1.0)
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from mlbook.evaluation.confusion import f1_score, precision, recall
from mlbook.evaluation.folds import k_fold, stratified_k_fold
from mlbook.evaluation.roc import log_loss, roc_auc
from mlbook.evaluation.split import Fold, take_fold
from mlbook.protocols import Model, model_of
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.errors import DataError, SettingError
from mlbook.support.inputs import labels_for
from mlbook.support.progress import track
from mlbook.support.settings import check_function
from mlbook.table import Table

Metric: TypeAlias = Callable[..., float]


class Trial(NamedTuple):
    """What one fitted model said about some test rows."""

    actual: Sequence[Label]
    predicted: Sequence[Label]
    classes: Sequence[Label] = ()
    probabilities: Sequence[Sequence[float]] | None = None

    def score(self, metric: Metric) -> float:
        """Any metric(actual, predicted). AUC and log loss are given the probabilities instead."""
        check_function("the metric", metric, "accuracy")
        if metric in (roc_auc, log_loss):
            if self.probabilities is None:
                raise DataError(f"{metric.__name__} needs probabilities, and this model has none")
            return metric(self.actual, self.probabilities, classes=self.classes)
        if metric in (precision, recall, f1_score):
            return metric(self.actual, self.predicted, classes=self.classes)
        return metric(self.actual, self.predicted)


def try_on(fitted: Any, x: Table, t: Sequence[Label]) -> Trial:
    """Put a fitted model or pipeline to the test."""
    model = model_of(fitted)
    probabilities = fitted.predict_proba(x) if hasattr(model, "predict_proba") else None
    return Trial(t, fitted.predict(x), getattr(model, "classes", ()), probabilities)


class CrossValidation(NamedTuple):
    """One trial a fold."""

    trials: list[Trial]

    def scores(self, metric: Metric) -> list[float]:
        return [trial.score(metric) for trial in self.trials]

    def mean(self, metric: Metric) -> float:
        """The plain average over the folds."""
        return mean(self.scores(metric))


def cross_validate(
    model: Model[Any],
    x: Table,
    t: Sequence[Label],
    k: int = 5,
    seed: int = 0,
    stratify: bool = False,
    folds: Sequence[Fold] | None = None,
    executor: Executor | None = None,
) -> CrossValidation:
    """Fit and test on each of k folds, or on `folds` of your own. An executor shares the work."""
    if not hasattr(model, "fit"):
        raise SettingError("cross_validate fits inside each fold; give it the unfitted pipeline")
    labels = labels_for(x, t)
    if folds is None:
        folds = stratified_k_fold(labels, k, seed) if stratify else k_fold(len(x), k, seed)
    elif not isinstance(folds, Sequence):
        raise SettingError(f"folds must be a list of folds; for a count, write k={folds!r:.20}")
    run = partial(_run_fold, model, x, labels)
    trials = executor.map(run, folds) if executor else map(run, folds)
    return CrossValidation(list(track(trials, len(folds), "folds")))


def _run_fold(model: Model[Any], x: Table, t: Sequence[Label], fold: Fold) -> Trial:
    split = take_fold(x, t, fold)
    return try_on(model.fit(split.x_train, split.t_train), split.x_test, split.t_test)
