"""Chapter 11: scoring a whole pipeline on every fold.

A step that learned from all the rows has already seen each fold's test rows. So `cross_validate`
takes an unfitted pipeline, and fits all of it afresh inside each fold.

>>> from mlbook import DecisionTreeClassifier
>>> x = Table.from_columns({"a": [1, 2, 3, 11, 12, 13]})
>>> result = cross_validate(DecisionTreeClassifier(), x, [0, 0, 0, 1, 1, 1], k=3)
>>> result.scores(accuracy), result.mean(accuracy)
([1.0, 1.0, 1.0], 1.0)
"""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, is_dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

from mlbook.algorithms import ch11_cross_validation
from mlbook.evaluation.confusion import f1_score, precision, recall
from mlbook.evaluation.folds import k_fold, stratified_k_fold
from mlbook.evaluation.metrics import accuracy
from mlbook.evaluation.roc import log_loss, roc_auc
from mlbook.evaluation.split import Fold
from mlbook.probabilities import predict_both
from mlbook.protocols import Model, fit_model, model_of
from mlbook.stats import mean
from mlbook.support.cells import Label, Labels
from mlbook.support.display import abridged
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

    actual: Labels
    predicted: Labels
    classes: Labels = ()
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


def try_on(fitted: Any, x: Table, t: Labels) -> Trial:
    """Put a fitted model or pipeline to the test."""
    predicted, probabilities = predict_both(fitted, x)
    return Trial(t, predicted, getattr(model_of(fitted), "classes", ()), probabilities)


def fit_on_rows(
    model: Model[Any], x: Table, t: Labels, rows: list[int], taught: list[Label]
) -> Callable[[list[int]], Trial]:
    """Fit on some rows of x, given by position. Returns what puts that fit to the test on others.

    With its first three arguments given, this is the `fit` that the algorithms ask for.
    """
    labels = frozenset(t)
    fitted = fit_model(without_weights_for(labels.difference(taught), model), x.take(rows), taught)
    return lambda at: try_on(fitted, x.take(at), [t[i] for i in at])._replace(labels=labels)


def without_weights_for(absent: frozenset[Label], model: Any) -> Any:
    """The model or pipeline, with the classes that missed one fold taken out of its `class_weight`.

    It would refuse a weight for a label that it does not meet, as a likely spelling mistake.
    """
    if not absent or not is_dataclass(type(model)):
        return model
    if (inner := model_of(model)) is not model:
        return replace(model, model=without_weights_for(absent, inner))
    if isinstance(weights := getattr(model, "class_weight", None), Mapping):
        return replace(model, class_weight={c: w for c, w in weights.items() if c not in absent})
    return model


def _try_fold(x: Table, t: Labels, model: Model[Any], fold: Fold) -> Trial:
    fit = partial(fit_on_rows, model, x, t)
    ((_, trial),) = ch11_cross_validation.cross_validate(fit, range(len(x)), t, [fold])
    return cast(Trial, trial)


@dataclass(frozen=True)
class CrossValidation:
    """One trial a fold."""

    trials: list[Trial]

    def scores(self, metric: Metric) -> list[float]:
        return [trial.score(metric) for trial in self.trials]

    def mean(self, metric: Metric) -> float:
        """The plain mean over the folds, whatever their sizes."""
        return mean(self.scores(metric))

    def __repr__(self) -> str:
        return f"<CrossValidation of {len(self.trials)} folds; ask for .scores(metric) or .mean>"

    def _repr_html_(self) -> str:
        from mlbook.words import html

        return html.folds_html(self)


def cross_validate(
    model: Model[Any],
    x: Table,
    t: Labels,
    k: int = 5,
    seed: int = 0,
    stratify: bool = False,
    folds: Sequence[Fold] | None = None,
    executor: "Executor | None" = None,
) -> CrossValidation:
    """Fit and test on each of k folds, or on `folds` of your own. An executor shares the work."""
    check_unfitted(model)
    t = labels_for(x, t)
    folds, run = chosen_folds(t, k, seed, stratify, folds), partial(_try_fold, x, t)
    if executor:  # threads must not share a model, for a user's own may change itself as it fits
        trials = executor.map(run, [deepcopy(model) for _ in folds], folds)
    else:
        trials = (run(model, fold) for fold in folds)
    return CrossValidation(list(track(trials, len(folds), "folds")))


def chosen_folds(
    t: Labels, k: int, seed: int, stratify: bool, folds: Sequence[Fold] | None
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
