"""Figures of predictions and of what `mlbook/evaluation` makes of them, one call each.

>>> plot_confusion_matrix([0, 1, 1], [0, 1, 0], {0: "died", 1: "survived"}).labels
['died', 'survived']
"""

from collections.abc import Mapping, Sequence
from typing import Any

from mlbook.algorithms.ch11_roc import area_under
from mlbook.evaluation.checks import number_pairs, positive_scores
from mlbook.evaluation.confusion import ConfusionMatrix
from mlbook.evaluation.roc import roc_curve
from mlbook.figures.kinds import Bars, Figure, Grid, Intervals, Lines, Numbers, Scatter
from mlbook.figures.model_plots import Names, checked_names
from mlbook.stats import mean
from mlbook.support.cells import Label, Labels
from mlbook.support.display import show
from mlbook.support.errors import SettingError


def plot_confusion_matrix(
    actual: Labels, predicted: Labels, class_names: Names = None, title: str = "Confusion matrix"
) -> Figure:
    """The count of each pair of actual and predicted class. Of two, the later one is positive."""
    matrix = ConfusionMatrix(actual, predicted)
    names = checked_names(class_names)
    labels = [show(names.get(label, label)) for label in matrix.classes]
    notes = [["TN", "FP"], ["FN", "TP"]] if len(labels) == 2 else []
    return Grid(title, "predicted", "actual", labels, matrix.counts, notes)


def plot_roc_curve(
    actual: Labels,
    scores: Sequence[Any] | Mapping[str, Sequence[Any]],
    positive: Label = None,
    classes: Labels = (),
    title: str = "ROC curve",
) -> Figure:
    """The ROC curve, from one score a row or the rows of `predict_proba`, or from named ones."""
    named: Mapping[str, Any] = scores if isinstance(scores, Mapping) and scores else {"": scores}
    curves = {}
    for name, own in named.items():
        own = positive_scores(actual, own, positive, classes)
        xs, ys, _ = roc_curve(actual, own, positive)
        curves[f"{name}, AUC {area_under(xs, ys):.3f}".removeprefix(", ")] = (xs, ys)
    return Lines(title, "false positive rate", "true positive rate", curves, guide=(1, "guessing"))


def plot_predictions(
    actual: Numbers,
    predicted: Numbers,
    target: str = "value",
    title: str = "Predicted against actual",
) -> Figure:
    """A regression's predictions. The nearer a row is to the diagonal, the better."""
    points = {"rows": number_pairs(actual, predicted)}
    return Scatter(title, f"actual {target}", f"predicted {target}", points, (1, "exactly right"))


def plot_residuals(
    actual: Numbers, predicted: Numbers, target: str = "value", title: str = "Residuals"
) -> Figure:
    """What a regression misses each row by. A pattern here is something that it has not learned."""
    actual, predicted = number_pairs(actual, predicted)
    points = {"rows": (predicted, [a - p for a, p in zip(actual, predicted, strict=True)])}
    return Scatter(title, f"predicted {target}", "actual − predicted", points, (0, "exactly right"))


def plot_learning_curve(
    curve: Any, measure: str = "score", title: str = "Learning curve"
) -> Figure:
    """What `learning_curve` gives: the mean over the folds, in a band from lowest to highest."""
    sizes, train, test = _result(curve, 3, "learning_curve")
    scores = {"train": train, "test": test}
    means = {name: (sizes, list(map(mean, folds))) for name, folds in scores.items()}
    bands = {name: (list(map(min, f)), list(map(max, f))) for name, f in scores.items()}
    return Lines(title, "training rows", measure, means, bands=bands)


def plot_calibration_curve(curve: Any, title: str = "Calibration") -> Figure:
    """What `calibration_curve` gives, or a mapping from each model's name to that."""
    curves = curve if isinstance(curve, Mapping) else {"model": curve}
    series = {name: _result(each, 3, "calibration_curve")[:2] for name, each in curves.items()}
    labels = "predicted probability", "share that were positive"
    return Lines(title, *labels, series, guide=(1, "calibrated")).zoom((-0.03, 1.03), (-0.03, 1.03))


def plot_partial_dependence(
    dependence: Any,
    column: str,
    measure: str = "mean prediction",
    title: str = "Partial dependence",
) -> Figure:
    """What `partial_dependence` gives: a curve for a column of numbers, and bars for text."""
    values, averages = _result(dependence, 2, "partial_dependence")
    if any(isinstance(value, str) for value in values):
        return Bars(title, measure, column, list(map(show, values)), {measure: averages})
    return Lines(title, column, measure, {measure: (values, averages)})


def plot_intervals(
    intervals: Mapping[str, Any], measure: str = "score", title: str = "Intervals"
) -> Figure:
    """A mapping from names to what `bootstrap_interval` gives, as dots on error bars."""
    if not isinstance(intervals, Mapping):
        raise SettingError("plot_intervals takes named intervals, as in {'tree': interval}")
    checked = {name: _result(each, 3, "bootstrap_interval") for name, each in intervals.items()}
    return Intervals(title, measure, "", checked)


def _result(result: Any, parts: int, function: str) -> Any:
    if not isinstance(result, tuple) or len(result) != parts:
        raise SettingError(f"this figure takes what {function}(...) returns; call that first")
    return result
