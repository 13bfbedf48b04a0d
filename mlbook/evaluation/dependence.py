"""Chapter 17: how a model's prediction depends on one column.

Set the column to one value in every row, leave the other columns as they are, and average the
predictions. Doing that for a range of values draws the column's partial dependence.

>>> from mlbook import DecisionTreeRegressor
>>> x = Table.from_columns({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]})
>>> partial_dependence(DecisionTreeRegressor().fit(x, [0, 2, 10, 12]), x, "a")
Dependence(values=[0, 1], averages=[1.0, 11.0])
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mlbook.algorithms.ch17_using import Cells, averages_at
from mlbook.protocols import model_of
from mlbook.stats import quantile
from mlbook.support.cells import Cell, Label, Labels
from mlbook.support.errors import SettingError, some_of
from mlbook.support.inputs import check_training_table, known_values
from mlbook.support.progress import track
from mlbook.table import Table

GRID_POINTS = 20


class Dependence(NamedTuple):
    """The values tried, and the average prediction at each."""

    values: list[Cell]
    averages: list[float]


def partial_dependence(
    fitted: Any, x: Table, column: str, values: Sequence[Cell] | None = None, label: Label = None
) -> Dependence:
    """The average prediction of any fitted model or pipeline, as `column` takes each value.

    For a classifier it averages the probability of `label`, by default the later of two classes;
    with no probabilities, it is the share of rows given that label. Clusters count as classes.
    """
    check_training_table(x)
    varied = {column: x.cells(column)}
    grid = list(values) if values is not None else grid_for(known_values(x, column))
    classes = _classes_of(model_of(fitted))
    if classes and label is None and len(classes) <= 2:
        label = classes[-1]
    if classes and label not in classes:
        raise SettingError(f"label must say which class to follow: one of {some_of(classes)}")

    def predict(changed: Cells) -> list[float]:
        return _outputs(fitted, label, x.with_columns(changed))

    tried = track(grid, len(grid), "partial dependence")
    return Dependence(grid, averages_at(tried, column, varied, predict))


def grid_for(values: Sequence[Cell]) -> list[Cell]:
    """Every distinct value if they are text or few, or else even steps over the middle 98%."""
    distinct = sorted(set(values))
    if isinstance(distinct[0], str) or len(distinct) <= GRID_POINTS:
        return distinct
    low, high = quantile(values, 0.01), quantile(values, 0.99)
    return [low + (high - low) * i / (GRID_POINTS - 1) for i in range(GRID_POINTS)]


def _classes_of(model: Any) -> Labels:
    """The model's classes or clusters. They may be numbers, but their mean would mean nothing."""
    return tuple(model.classes if hasattr(model, "classes") else getattr(model, "clusters", ()))


def _outputs(fitted: Any, label: Label, x: Table) -> list[float]:
    if label is None:
        return list(fitted.predict(x))
    if hasattr(model_of(fitted), "predict_proba"):
        k = _classes_of(model_of(fitted)).index(label)
        return [row[k] for row in fitted.predict_proba(x)]
    return [float(predicted == label) for predicted in fitted.predict(x)]
