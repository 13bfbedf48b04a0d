"""Figures of a fitted model or pipeline, one call each.

>>> from mlbook import DecisionTreeClassifier
>>> x, t = Table.from_columns({"a": [1, 2, 3], "b": [5, 7, 6]}), ["no", "no", "yes"]
>>> plot_boundary(DecisionTreeClassifier().fit(x, t), x, t)
<Boundary: Decision boundary>

Each returns a `Figure`, which shows itself in a notebook and has `save("name.svg")`. The files
beside this one whose names end in `_plots` hold the others.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from dataclasses import replace
from typing import Any, TypeAlias

from mlbook.figures import kinds
from mlbook.figures.kinds import Figure, Numbers
from mlbook.models.boosting.ensemble import Ensemble
from mlbook.models.trees.tree import Tree
from mlbook.pipeline import FittedPipeline
from mlbook.protocols import model_of
from mlbook.steps.dummy import FittedDummy, dummy_name
from mlbook.support.cells import Cell, Labels
from mlbook.support.display import show
from mlbook.support.errors import DataError, SettingError
from mlbook.support.inputs import labels_for, points
from mlbook.support.settings import check_whole
from mlbook.table import Table
from mlbook.words.outline import class_name, outline

Names: TypeAlias = Mapping[Any, str] | None  # words for labels, such as {0: "died", 1: "survived"}
MOST_IMPORTANCES, MOST_IMAGES = 15, 40


def plot_tree(
    fitted: Any, class_names: Names = None, depth: int = 3, title: str = "Decision tree"
) -> Figure:
    """A tree's first `depth` questions. Given a pipeline, it words dummies as their categories."""
    check_whole("depth", depth, most=6)
    tree = fitted if isinstance(fitted, Tree) else fitted_part(fitted, "tree", "a decision tree")
    branches = outline(tree.root, depth, checked_names(class_names), _dummies(fitted))
    return kinds.TreeDrawing(title, branches)


def plot_boundary(
    fitted: Any,
    x: Table,
    t: Labels | None = None,
    class_names: Names = None,
    *,
    marked: Mapping[str, Sequence[Numbers]] | None = None,
    margin: Callable[[Table], Numbers] | None = None,
    title: str = "Decision boundary",
) -> Figure:
    """What a classifier of the two columns of `x` predicts everywhere, under the rows themselves.

    Without `t`, each row has the colour of its prediction. `marked` names points to ring, such as
    support vectors. Margins are drawn where `margin(table)` is -1 and 1.
    """
    fitted_part(fitted, "predict", "a classifier")
    if not isinstance(x, Table) or len(x.names) != 2:
        raise DataError("a boundary needs a Table of two columns; fit on x.select([first, second])")
    across, up = x.names
    xs, ys = (x.cells(name, "number") for name in x.names)
    labels = fitted.predict(x) if t is None else labels_for(x, t)
    if not hasattr(model_of(fitted), "classes") and len(set(labels)) > 20:
        raise DataError("a boundary needs classes; for a predicted number, use plot_predictions")
    rows = [row for row in zip(labels, xs, ys, strict=True) if None not in row]
    if not rows:
        raise DataError(f"a boundary needs rows that have both {across!r} and {up!r}")
    names = checked_names(class_names)
    series = _points_by_class(rows, names)

    def classify(xs: Numbers, ys: Numbers) -> list[str]:
        predicted = fitted.predict(Table.from_columns({across: xs, up: ys}))
        return [class_name(label, names) for label in predicted]

    def score(xs: Numbers, ys: Numbers) -> Numbers:
        scores = margin(Table.from_columns({across: xs, up: ys})) if margin else []
        if isinstance(scores[0], Sized):
            raise DataError("margins need one number a row, so two classes; leave out margin=")
        return scores

    figure = kinds.Boundary(title, across, up, series, marked=marked or {}, classify=classify)
    return replace(figure, score=score) if margin else figure


def _points_by_class(rows: list[tuple[Any, Any, Any]], names: Mapping[Any, str]) -> dict[str, Any]:
    """Each class's name and points, in the labels' order. A row is a label, an x and a y."""
    labels, xs, ys = zip(*sorted(rows, key=lambda row: row[0]), strict=True)
    words = [class_name(label, names) for label in labels]
    groups = kinds.by_group(words, xs, ys)
    return {word: groups[word] for word in dict.fromkeys(words)}


def plot_importances(
    fitted: Any, measure: str = "importance", title: str = "Importances"
) -> Figure:
    """The fifteen most important columns of a tree model, or of a mapping from column to number."""
    suits = "a tree, a forest or boosting; for others, plot what permutation_importance gives"
    values = fitted if isinstance(fitted, Mapping) else fitted_part(fitted, "importances", suits)
    names = sorted(values, key=values.__getitem__, reverse=True)[:MOST_IMPORTANCES]
    return kinds.Bars(title, measure, "column", names, {measure: [values[name] for name in names]})


def plot_losses(fitted: Any, title: str = "Loss curve") -> Figure:
    """The loss as training went on. With validation rows, it is a close-up around their minimum."""
    model = model_of(fitted)
    if not isinstance(model, Ensemble):
        losses = fitted_part(fitted, "losses", "logistic regression, a neural network or boosting")
        last = getattr(model, "epochs", len(losses))  # some models record the loss before epoch 1
        epochs = range(last - len(losses) + 1, last + 1)
        return kinds.Lines(title, "epoch", "loss", {"train": (epochs, losses)})
    train, validation = model.train_losses, model.validation_losses
    counts = range(1, len(train) + 1)
    if not validation:
        return kinds.Lines(title, "trees", "loss", {"train": (counts, train)})
    curves = {"train": (counts, train), "validation": (counts, validation)}
    figure = kinds.Lines(title, "trees", "loss", curves, (model.best_count, "best count"))
    settled = [*train[model.best_count // 4 :], *validation[model.best_count // 4 :]]
    room = (max(settled) - min(settled)) / 10
    return figure.zoom(y=(min(settled) - room, max(settled) + room)) if room else figure


def plot_images(
    rows: Table | Sequence[Numbers],
    labels: Sequence[Cell] = (),
    width: int = 8,
    title: str = "Rows as pictures",
) -> Figure:
    """The first 40 rows, each as a picture whose lines are `width` pixels long."""
    check_whole("width", width)
    if isinstance(rows, Table):
        rows = points(rows.head(MOST_IMAGES), rows.names)
    if any(len(row) % width for row in rows):
        raise DataError(f"{len(rows[0])} pixels do not fill lines of {width}; give another width=")
    if 0 < len(labels) < min(len(rows), MOST_IMAGES):
        raise DataError(f"there are {len(rows)} pictures but only {len(labels)} labels")
    return kinds.Images(title, rows[:MOST_IMAGES], list(labels)[:MOST_IMAGES], width)


def plot_weights(fitted: Any, width: int = 8, title: str = "First-layer weights") -> Figure:
    """For a network that reads pictures, each hidden unit's weights as one. Red is negative."""
    first = fitted_part(fitted, "layers", "a neural network")[0]
    return plot_images(first.weights, (), width, title)


def plot_side_by_side(figures: Iterable[Figure], title: str = "Side by side") -> Figure:
    """Figures that have axes, as panels under their own titles, with shared colours and one key."""
    parts = list(figures) if isinstance(figures, Iterable) else []
    if not parts or not all(isinstance(part, Figure) for part in parts):
        raise SettingError("plot_side_by_side takes a list of figures, such as plot_boundary's")
    return kinds.Panels(title, parts)


def checked_names(class_names: Names) -> Mapping[Any, str]:
    if class_names is not None and not isinstance(class_names, Mapping):
        raise SettingError("class_names must map labels to words, as in {0: 'died', 1: 'survived'}")
    return class_names or {}


def fitted_part(fitted: Any, name: str, suits: str) -> Any:
    """What a figure reads from a fitted model, or from the one at the end of a pipeline."""
    model = model_of(fitted)
    if hasattr(model, "fit"):
        raise SettingError("a figure needs what fit returns; use `fitted = model.fit(x, t)`")
    if not hasattr(model, name):
        raise SettingError(f"{type(model).__name__} has no {name}; this figure is for {suits}")
    return getattr(model, name)


def _dummies(fitted: Any) -> dict[str, tuple[str, str, str]]:
    """For each dummy that a pipeline makes: its column, and words for its being 0 and 1."""
    if not isinstance(fitted, FittedPipeline):
        return {}
    dummy_steps = [step for step in fitted.steps if isinstance(step, FittedDummy)]
    words = {}
    for step in dummy_steps:
        for column, categories in step.categories.items():
            seen = fitted.categories.get(column, ())
            for category in categories:
                others = [other for other in seen if other != category]
                is_pair = len(seen) == 2 and len(others) == 1
                otherwise = show(others[0]) if is_pair else f"not {show(category)}"
                words[dummy_name(column, category)] = (column, otherwise, show(category))
    return words
