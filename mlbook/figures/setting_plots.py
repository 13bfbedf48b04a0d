"""Figures of what changes as one setting does, one call each.

>>> plot_scores({1: 0.6, 3: 0.7, 2: 0.9}, "depth", "accuracy").series
{'accuracy': ([1, 2, 3], [0.6, 0.9, 0.7])}
"""

from collections.abc import Mapping
from typing import Any

from mlbook.algorithms.ch12_ridge import Choice
from mlbook.figures.kinds import Bars, Figure, Lines
from mlbook.figures.model_plots import fitted_part
from mlbook.support.display import show
from mlbook.support.errors import SettingError
from mlbook.support.settings import is_number

Curves = Mapping[str, Mapping[Any, float]]  # for each name, a number at each value of the setting


def plot_scores(
    scores: Any,
    setting: str = "setting",
    measure: str = "score",
    *,
    chosen: float | None = None,
    log: bool = False,
    title: str = "Scores",
) -> Figure:
    """A score for each value of a setting: a curve if the values are numbers, and otherwise bars.

    `scores` is what `choose_setting` gives, or maps each value to its score, or maps names such as
    "train" and "test" to those mappings. With `log`, each tenfold step of the setting is equally
    wide, and a value of 0 or less is left out.
    """
    if isinstance(scores, Choice):
        if chosen is None:
            chosen = scores.best
        scores = scores.scores
    curves = _named_curves(scores, measure)
    values = list(dict.fromkeys(value for curve in curves.values() for value in curve))
    if not all(map(is_number, values)):
        if any(len(curve) < len(values) for curve in curves.values()):
            raise SettingError("for bars, give every name a score at each value of the setting")
        bars = {name: [curve[value] for value in values] for name, curve in curves.items()}
        return Bars(title, measure, setting, [show(str(value)) for value in values], bars)
    if chosen is not None and not is_number(chosen):
        raise SettingError(f"chosen must be a value of the setting, not {chosen!r:.40}")
    values = sorted(value for value in values if value > 0 or not log)
    if not values:
        raise SettingError("a logarithmic axis needs a value of the setting that is above 0")
    series = {
        name: ([v for v in values if v in curve], [curve[v] for v in values if v in curve])
        for name, curve in curves.items()
    }
    mark = None if chosen is None or (log and chosen <= 0) else (chosen, "chosen")
    return Lines(title, setting, measure, series, mark, log_x=log)


def plot_elbow(sses: Any, title: str = "The elbow") -> Figure:
    """What `KMeans().elbow(x)` gives, or a mapping from names to several of those."""
    if not isinstance(sses, Mapping):
        raise SettingError("this figure takes what KMeans().elbow(x) returns; call that first")
    return plot_scores(sses, "clusters (k)", "SSE", title=title)


def plot_coefficient_paths(fits: Mapping[float, Any], title: str = "Coefficient paths") -> Figure:
    """Each coefficient of ridge or lasso, from a mapping of each alpha to its fitted model.

    The axis of alpha is logarithmic, so an alpha of 0 is left out.
    """
    if not isinstance(fits, Mapping) or not fits or not all(map(is_number, fits)):
        raise SettingError("give each alpha its fit, as in {a: Ridge(a).fit(x, t) for a in alphas}")
    paths: dict[str, dict[float, float]] = {}
    for alpha, fitted in fits.items():
        for term, value in fitted_part(fitted, "formula", "Ridge or Lasso").coefficients.items():
            paths.setdefault(term, {})[alpha] = value
    return plot_scores(paths, "alpha", "coefficient", log=True, title=title)


def _named_curves(scores: Any, measure: str) -> Curves:
    if isinstance(scores, Mapping) and scores:
        if all(map(is_number, scores.values())):
            return {measure: scores}
        if all(
            isinstance(curve, Mapping) and curve and all(map(is_number, curve.values()))
            for curve in scores.values()
        ):
            return {str(name): curve for name, curve in scores.items()}
    raise SettingError(
        "give each value of the setting a finite score, as in {1: 0.8, 2: 0.9}, or name several "
        "such mappings, as in {'train': ..., 'test': ...}"
    )
