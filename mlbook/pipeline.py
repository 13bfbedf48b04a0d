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
from dataclasses import dataclass
from typing import Any, Generic

from mlbook.protocols import Fitted, Fitted_co, FittedStep, Model, Step, Unfitted
from mlbook.support.cells import Kind, Label, present
from mlbook.support.errors import DataError, SettingError
from mlbook.support.inputs import check_training_table, columns_of
from mlbook.table import Table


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
        kinds = {name: x.kind(name) for name in x.names}
        texts = [name for name in x.names if kinds[name] == "text"]
        categories = {name: tuple(present(dict.fromkeys(x.cells(name)))) for name in texts}
        fitted_steps = []
        for step in self.steps:
            fitted, x = fit_step(step, x, t)
            fitted_steps.append(fitted)
        return FittedPipeline(tuple(fitted_steps), self.model.fit(x, t), kinds, categories)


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
class FittedPipeline(Fitted, Generic[Fitted_co]):
    """Fitted steps and model, with the kind of each training column and the text seen in it."""

    steps: tuple[FittedStep, ...]
    model: Fitted_co
    kinds: dict[str, Kind]
    categories: dict[str, tuple[str, ...]]

    def transform(self, x: Table) -> Table:
        """The table as the model sees it."""
        x = Table(columns_of(x, self.kinds), len(x))
        for step in self.steps:
            x = step.transform(x)
        return x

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
