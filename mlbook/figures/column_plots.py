"""Figures of what a model makes of one column, one call each.

>>> from mlbook import LinearRegression
>>> x, t = Table.from_columns({"rooms": [1, 2, 3]}), [150, 200, 250]
>>> plot_fit(LinearRegression().fit(x, t), x, t, "price")
<Lines: Fitted curve>
"""

from collections.abc import Mapping, Sequence
from math import exp
from typing import Any

from mlbook.algorithms.ch19_naive_bayes import log_density
from mlbook.evaluation.checks import number_pairs
from mlbook.figures.kinds import Figure, Lines, Numbers
from mlbook.figures.model_plots import Names, checked_names, fitted_part
from mlbook.stats import mean
from mlbook.support.errors import ColumnError, DataError, SettingError, some_of
from mlbook.support.inputs import labels_for
from mlbook.table import Table
from mlbook.words.outline import class_name

STEPS = 200  # of a curve, from its left end to its right


def plot_fit(
    fitted: Any, x: Table, t: Numbers, target: str = "value", title: str = "Fitted curve"
) -> Figure:
    """What a regression on the one column of `x` predicts all along it, over the rows themselves.

    Given a mapping from names to fitted models, it draws a curve for each. Given a list of them,
    it draws those faintly, and their average.
    """
    if not isinstance(x, Table) or len(x.names) != 1:
        raise DataError("a fitted curve needs a Table of one column; fit on x.select([name])")
    [column] = x.names
    pairs = zip(x.cells(column, "number"), labels_for(x, t, "number"), strict=True)
    if not (rows := [pair for pair in pairs if None not in pair]):
        raise DataError(f"a fitted curve needs rows that have a value of {column!r}")
    xs, ys = zip(*rows, strict=True)
    places = _evenly(min(xs), max(xs))

    def curve(model: Any) -> tuple[Numbers, Numbers]:
        fitted_part(model, "predict", "a regression")
        return number_pairs(places, model.predict(Table.from_columns({column: places})))

    points = {"rows": (xs, ys)}
    if isinstance(fitted, Mapping | list | tuple) and not fitted:
        raise SettingError("a fitted curve needs at least one fitted model")
    if isinstance(fitted, list | tuple):
        curves = list(map(curve, fitted))
        average = list(map(mean, zip(*(predicted for _, predicted in curves), strict=True)))
        series = {"their average": (places, average)}
        return Lines(title, column, target, series, points=points, faint={"each fit": curves})
    named = fitted if isinstance(fitted, Mapping) else {"predicted": fitted}
    return Lines(title, column, target, {str(n): curve(named[n]) for n in named}, points=points)


def plot_bell_curves(
    fitted: Any, column: str, class_names: Names = None, title: str = "Bell curves"
) -> Figure:
    """The bell curve that Gaussian naive Bayes gives each class in one column."""
    bells, names, classes = (
        fitted_part(fitted, part, "GaussianNB") for part in ("bells", "names", "classes")
    )
    if column not in names:
        raise ColumnError(f"the model has no bell curves for {column!r}, only {some_of(names)}")
    words, series = checked_names(class_names), {}
    for label, own in zip(classes, bells, strict=True):
        center, spread = own[names.index(column)]
        places = _evenly(center - 4 * spread, center + 4 * spread)
        heights = [exp(log_density(place, center, spread)) for place in places]
        series[class_name(label, words)] = (places, heights)
    return Lines(title, column, "likelihood", series)


def _evenly(low: float, high: float) -> Sequence[float]:
    return [low + (high - low) * step / STEPS for step in range(STEPS + 1)]
