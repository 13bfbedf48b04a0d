"""Chapter 11: scoring a whole pipeline on every fold.

A step that learned from all the rows has already seen each fold's test rows. So `cross_validate`
takes an unfitted pipeline, and fits all of it afresh inside each fold.

>>> from mlbook import DecisionTreeClassifier
>>> x = Table.from_columns({"a": [1, 2, 3, 11, 12, 13]})
>>> result = cross_validate(DecisionTreeClassifier(), x, [0, 0, 0, 1, 1, 1], k=3)
>>> result.scores(accuracy), result.mean(accuracy)
([1.0, 1.0, 1.0], 1.0)
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from mlbook.evaluation.absent_classes import AllowingAbsentClasses
from mlbook.evaluation.confusion import f1_score, precision, recall
from mlbook.evaluation.folds import k_fold, stratified_k_fold
from mlbook.evaluation.metrics import accuracy, mean_absolute_error, root_mean_squared_error
from mlbook.evaluation.roc import log_loss, roc_auc
from mlbook.evaluation.split import Fold, take_fold
from mlbook.probabilities import predict_both
from mlbook.protocols import Model, model_of
from mlbook.stats import mean
from mlbook.support.abridged import abridged
from mlbook.support.cells import Label
from mlbook.support.errors import DataError, SettingError
from mlbook.support.inputs import labels_for
from mlbook.support.progress import track
from mlbook.support.settings import check_flag, check_function
from mlbook.table import Table

if TYPE_CHECKING:
    from concurrent.futures import Executor

Metric: TypeAlias = Callable[..., float]


class Trial(NamedTuple):
    """What one fitted model said about some test rows.

    `classes` are the model's own, in the order of its probabilities. `labels` are those of the
    whole data, so that every fold agrees on which class is positive.
    """

    actual: Sequence[Label]
    predicted: Sequence[Label]
    classes: Sequence[Label] = ()
    probabilities: Sequence[Sequence[float]] | None = None
    labels: frozenset[Label] = frozenset()

    def score(self, metric: Metric) -> float:
        """Any metric(actual, predicted). AUC and log loss are given the probabilities instead."""
        check_function("the metric", metric, "accuracy")
        if metric in (roc_auc, log_loss):
            if self.probabilities is None:
                raise DataError(f"{metric.__name__} needs probabilities, and this model has none")
            return metric(self.actual, self.probabilities, classes=self.classes)
        if metric in (accuracy, precision, recall, f1_score):
            return metric(self.actual, self.predicted, classes=[*self.classes, *self.labels])
        return metric(self.actual, self.predicted)

    def __repr__(self) -> str:
        return abridged(self)


def try_on(fitted: Any, x: Table, t: Sequence[Label]) -> Trial:
    """Put a fitted model or pipeline to the test."""
    predicted, probabilities = predict_both(fitted, x)
    return Trial(t, predicted, getattr(model_of(fitted), "classes", ()), probabilities)


def try_fold(model: Model[Any], x: Table, t: Sequence[Label], fold: Fold) -> Trial:
    """Fit the model on a fold's training rows alone, and return its `Trial` on the test rows.

    `x_train, x_test, t_train, t_test = take_fold(x, t, fold)` parts the rows. `model.fit(x, t)`
    returns the fitted model, and `try_on(fitted, x, t)` makes the trial.
    """
    split = take_fold(x, t, fold)
    fitted = model.fit(split.x_train, split.t_train)
    return try_on(fitted, split.x_test, split.t_test)


def mean_score(trials: Sequence[Trial], metric: Metric) -> float:
    """The plain `mean` of `trial.score(metric)` over the folds, whatever their sizes."""
    return mean([trial.score(metric) for trial in trials])


class CrossValidation(NamedTuple):
    """One trial a fold."""

    trials: list[Trial]

    def scores(self, metric: Metric) -> list[float]:
        return [trial.score(metric) for trial in self.trials]

    def mean(self, metric: Metric) -> float:
        return mean_score(self.trials, metric)

    def __repr__(self) -> str:
        return f"<CrossValidation of {len(self.trials)} folds; ask for .scores(metric) or .mean>"

    def _repr_html_(self) -> str:
        from mlbook.words.html import folds_html

        first = self.trials[0]
        if first.classes or isinstance(first.actual[0], str):
            return folds_html({"accuracy": self.scores(accuracy)})
        errors = {"MAE": mean_absolute_error, "RMSE": root_mean_squared_error}
        return folds_html({name: self.scores(metric) for name, metric in errors.items()})


def cross_validate(
    model: Model[Any],
    x: Table,
    t: Sequence[Label],
    k: int = 5,
    seed: int = 0,
    stratify: bool = False,
    folds: Sequence[Fold] | None = None,
    executor: "Executor | None" = None,
) -> CrossValidation:
    """Fit and test on each of k folds, or on `folds` of your own. An executor shares the work."""
    check_unfitted(model)
    t = labels_for(x, t)
    folds, labels = chosen_folds(t, k, seed, stratify, folds), frozenset(t)
    run = partial(try_fold, AllowingAbsentClasses(model, labels), x, t)
    trials = track(executor.map(run, folds) if executor else map(run, folds), len(folds), "folds")
    return CrossValidation([trial._replace(labels=labels) for trial in trials])


def chosen_folds(
    t: Sequence[Label], k: int, seed: int, stratify: bool, folds: Sequence[Fold] | None
) -> Sequence[Fold]:
    """The folds that were given, or else k new ones."""
    check_flag("stratify", stratify)
    if folds is None:
        return stratified_k_fold(t, k, seed) if stratify else k_fold(len(t), k, seed)
    if not isinstance(folds, Sequence) or isinstance(folds, Fold) or not folds:
        count = folds if isinstance(folds, int) else 5
        raise SettingError(
            f"folds must be a list of folds, such as [holdout(len(x))], not {folds!r:.20}; "
            f"for a count, write k={count}"
        )
    return folds


def check_unfitted(model: object) -> None:
    """Require something that can be fitted afresh."""
    if isinstance(model, type) or not hasattr(model, "fit"):
        raise SettingError(
            "the model is fitted inside each fold; give the unfitted pipeline or model, "
            "such as Ridge()"
        )
