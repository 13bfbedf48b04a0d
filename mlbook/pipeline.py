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
from dataclasses import field
from typing import Any, Generic

from mlbook.base import Fitted, FittedParser, Unfitted, setting
from mlbook.protocols import Fitted_co, FittedStep, Model, Step, check_part, fit_model, fit_step
from mlbook.support.cells import Cell, Kind, Label, Labels, present
from mlbook.support.errors import DataError
from mlbook.support.inputs import check_training_table, columns_of
from mlbook.table import Table


def fit_steps(steps: Sequence[Step], x: Table, t: Labels | None) -> tuple[list[FittedStep], Table]:
    """Each step fitted on the table that the step before it gave, and the table that comes last."""
    fitted_steps = []
    for step in steps:
        fitted, x = fit_step(step, x, t)
        fitted_steps.append(fitted)
    return fitted_steps, x


class Pipeline(Unfitted, Generic[Fitted_co]):
    """Steps to run in order, and the model that follows them."""

    steps: Sequence[Step] = setting(check_part, several=True)
    model: Model[Fitted_co] = setting(check_part)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedPipeline[Fitted_co]":
        check_training_table(x)
        fitted_steps, prepared = fit_steps(self.steps, x, t)
        model = fit_model(self.model, prepared, t, after=self.steps)
        kinds = {name: x.kind(name) for name in x.names}
        return FittedPipeline(tuple(fitted_steps), model, kinds, _categories(x, fitted_steps))

    def _repr_html_(self) -> str:
        from mlbook.words import html

        return html.pipeline_html(self)


class FittedPipeline(Fitted, Generic[Fitted_co]):
    """The fitted steps and model, and what is needed to read new rows as the old ones were read."""

    steps: tuple[FittedStep, ...]
    model: Fitted_co
    kinds: dict[str, Kind]  # of the training table's columns
    categories: dict[str, tuple[Cell, ...]]
    # `mlbook train` adds what it knows of the file: which values meant a blank, and numbers' units.
    target: str | None = None
    missing: dict[str, tuple[str, ...]] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)

    def transform(self, x: Table) -> Table:
        """The table as the model sees it. Nothing is learned from it."""
        x = Table(columns_of(x, self.kinds), len(x))
        for step in self.steps:
            x = step.transform(x)
        return x

    def predict(self, x: Table) -> list[Label]:
        return self.model.predict(self.transform(x))

    # The book's pipeline ends here.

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

    def _of_model(self, name: str) -> Any:
        if not hasattr(self.model, name):
            raise DataError(f"{type(self.model).__name__} gives no probabilities; use predict")
        return getattr(self.model, name)

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_pipeline(self)

    def _repr_html_(self) -> str:
        from mlbook.words import html

        return html.pipeline_html(self)


def _categories(x: Table, fitted_steps: Sequence[FittedStep]) -> dict[str, tuple[Cell, ...]]:
    """The values of each column of text, or of True and False, but for free text and dates."""
    taken_apart = [step.column for step in fitted_steps if isinstance(step, FittedParser)]
    categories = {}
    for name in x.names:
        first = next((cell for cell in x.cells(name) if cell is not None), None)
        if isinstance(first, str | bool) and name not in taken_apart:
            categories[name] = tuple(present(dict.fromkeys(x.cells(name))))
    return categories
