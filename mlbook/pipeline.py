"""Chapter 8: preprocessing and a model as one object.

A model is right only for rows that were prepared exactly as its training rows were. A pipeline
makes that automatic: it fits each step on the previous step's output and the model on the last,
and later sends every new row along the same road.

>>> from mlbook import DecisionTreeClassifier, Dummy, MostFrequent
>>> x = Table.from_columns({"Sex": ["female", "male", "male"]})
>>> fitted = Pipeline([MostFrequent(), Dummy()], DecisionTreeClassifier()).fit(x, [1, 0, 0])
>>> fitted.predict(Table.from_columns({"Sex": [None, "female"]}))
[0, 1]
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from mlbook.protocols import Fitted, Fitted_co, FittedStep, Model, Step, Unfitted
from mlbook.support.cells import Cell, Kind, Label, present
from mlbook.support.errors import DataError, SettingError
from mlbook.support.inputs import check_training_table, columns_of
from mlbook.table import Table


def fit_steps(
    steps: Sequence[Step], x: Table, t: Sequence[Label] | None
) -> tuple[list[FittedStep], Table]:
    """Fit each step, in order, on the table that the step before it gave.

    `fit_step(step, x, t)` fits one step, and returns it with the table that it makes of `x`.
    The result is the list of fitted steps and the last table, which is `x` if there are no steps.
    """
    fitted_steps = []
    for step in steps:
        fitted, x = fit_step(step, x, t)
        fitted_steps.append(fitted)
    return fitted_steps, x


def transform_through(fitted_steps: Sequence[FittedStep], x: Table) -> Table:
    """The table after each fitted step's `transform`, in order. Nothing is learned from it."""
    for step in fitted_steps:
        x = step.transform(x)
    return x


def fit_step(step: Step, x: Table, t: Sequence[Label] | None) -> tuple[FittedStep, Table]:
    """The fitted step and its output for the training rows. `fit_transform` is preferred."""
    if hasattr(step, "fit_transform"):
        fitted, transformed = step.fit_transform(x, t)
        return fitted, transformed
    fitted = step.fit(x, t)
    if not hasattr(fitted, "transform"):
        raise SettingError(f"{type(step).__name__}.fit must return an object that has transform")
    return fitted, fitted.transform(x)


@dataclass(frozen=True)
class Pipeline(Unfitted, Generic[Fitted_co]):
    """Steps to run in order, and the model that follows them."""

    steps: Sequence[Step]
    model: Model[Fitted_co]

    def __post_init__(self) -> None:
        if not isinstance(self.steps, Sequence):
            raise SettingError("steps must be a list, as in Pipeline([Dummy()], model)")
        for part in (*self.steps, self.model):
            if isinstance(part, type) or not hasattr(part, "fit"):
                raise SettingError(
                    f"a Pipeline takes unfitted steps and a model, like Dummy(), not {part!r:.60}"
                )

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedPipeline[Fitted_co]":
        check_training_table(x)
        fitted_steps, prepared = fit_steps(self.steps, x, t)
        model = self.model.fit(prepared, t)
        _check_steps_suit(self.steps, model)
        kinds = {name: x.kind(name) for name in x.names}
        return FittedPipeline(tuple(fitted_steps), model, kinds, _categories(x, fitted_steps))

    def _repr_html_(self) -> str:
        from mlbook.support.markup import pipeline_html

        return pipeline_html([*self.steps, self.model])


@dataclass(frozen=True)
class FittedPipeline(Fitted, Generic[Fitted_co]):
    """The fitted steps and model, with what is needed to read new rows as the old ones were read.

    `kinds` and `categories` describe the training table's columns. The rest describes the file
    that it came from, and `mlbook train` fills it in: the name of the `target`, the values that
    meant a blank in each column (`missing`), and the `units` that numbers were written with.
    """

    steps: tuple[FittedStep, ...]
    model: Fitted_co
    kinds: dict[str, Kind]
    categories: dict[str, tuple[Cell, ...]]
    target: str | None = None
    missing: dict[str, tuple[str, ...]] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)

    def transform(self, x: Table) -> Table:
        """The table as the model sees it."""
        return transform_through(self.steps, Table(columns_of(x, self.kinds), len(x)))

    def predict(self, x: Table) -> list[Label]:
        return self.model.predict(self.transform(x))

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        """For each row, the probability of each of `classes`."""
        return list(self._of_model("predict_proba")(self.transform(x)))

    @property
    def classes(self) -> tuple[Label, ...]:
        return tuple(self._of_model("classes"))

    @property
    def has_probabilities(self) -> bool:
        return hasattr(self.model, "predict_proba")

    def count_unseen(self, x: Table) -> dict[str, int]:
        """For each text column that has any, the number of cells that training never saw."""
        counts = {}
        for name, categories in self.categories.items():
            known = {None, *categories}
            if unseen := sum(1 for cell in x.cells(name) if cell not in known):
                counts[name] = unseen
        return counts

    def describe(self) -> str:
        """Each step and then the model, in words."""
        parts: list[Any] = [*self.steps, self.model]
        words = [part.describe() if hasattr(part, "describe") else repr(part) for part in parts]
        return "\n".join(f"{number}. {text}" for number, text in enumerate(words, start=1))

    def _of_model(self, name: str) -> Any:
        if not hasattr(self.model, name):
            raise DataError(f"{type(self.model).__name__} gives no probabilities; use predict")
        return getattr(self.model, name)

    def _repr_html_(self) -> str:
        from mlbook.support.markup import pipeline_html

        return pipeline_html([*self.steps, self.model])


def _check_steps_suit(steps: Sequence[Step], model: object) -> None:
    """Let a step that averages the labels object to classes, which only the model knows of."""
    for step in steps:
        if hasattr(step, "check_classes"):
            step.check_classes(getattr(model, "classes", ()))


def _categories(x: Table, fitted_steps: Sequence[Any]) -> dict[str, tuple[Cell, ...]]:
    """The different values of each column of text, or of True and False.

    Free text, whose words a step counts, has no categories. Nor do dates that a step takes apart.
    """
    readers = [step for step in fitted_steps if hasattr(step, "words") or hasattr(step, "parts")]
    taken_apart = [getattr(step, "column", None) for step in readers]
    categories = {}
    for name in x.names:
        first = next((cell for cell in x.cells(name) if cell is not None), None)
        if isinstance(first, str | bool) and name not in taken_apart:
            categories[name] = tuple(present(dict.fromkeys(x.cells(name))))
    return categories
