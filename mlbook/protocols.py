"""The shapes that steps and models share, and how any of them is fitted.

These are protocols: any object with the right methods will do, with nothing to inherit.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Protocol, TypeVar

from mlbook.support.cells import Label, Labels
from mlbook.support.errors import SettingError
from mlbook.table import Table


class FittedStep(Protocol):
    def transform(self, x: Table) -> Table: ...


class Step(Protocol):
    """A step that treats its training rows specially may also have `fit_transform(x, t)`."""

    def fit(self, x: Table, t: Labels | None = None) -> FittedStep: ...


class FittedModel(Protocol):
    """A classifier may also have `classes` and `predict_proba(x)`, and a clustering `clusters`."""

    def predict(self, x: Table) -> list[Label]: ...


Fitted_co = TypeVar("Fitted_co", bound=FittedModel, covariant=True)


class Model(Protocol[Fitted_co]):
    def fit(self, x: Table, t: Labels | None = None) -> Fitted_co: ...


def model_of(fitted: Any) -> Any:
    """The model at the end of a pipeline, fitted or not. A model is its own."""
    return getattr(fitted, "model", fitted)


def check_part(name: str, value: Any, several: bool = False) -> None:
    """Require an unfitted step or model, or a list of them."""
    if several and not isinstance(value, Sequence):
        raise SettingError(f"{name} must be a list, as in Pipeline([Dummy()], model)")
    parts = value if several else [value]
    for part in parts:
        if isinstance(part, type) or not hasattr(part, "fit"):
            raise SettingError(
                f"a Pipeline takes unfitted steps and a model, like Dummy(), not {part!r:.60}"
            )


def fit_step(step: Step, x: Table, t: Labels | None) -> tuple[FittedStep, Table]:
    """The fitted step, and its output for the training rows. `fit_transform` is preferred."""
    if hasattr(step, "fit_transform"):
        fitted, transformed = step.fit_transform(x, t)
        return _kept(step, fitted, "transform"), transformed
    fitted = _kept(step, step.fit(x, t), "transform")
    return fitted, fitted.transform(x)


def fit_model(
    model: Model[Fitted_co], x: Table, t: Labels | None, after: Sequence[Step] = ()
) -> Fitted_co:
    """The fitted model. A step before it that averages the labels may object to its classes."""
    fitted: Fitted_co = _kept(model, model.fit(x, t), "predict")
    for step in after:
        if hasattr(step, "check_classes"):
            step.check_classes(getattr(fitted, "classes", ()))
    return fitted


def _kept(part: object, fitted: Any, method: str) -> Any:
    """What `fit` returned. If that is the part itself, a copy, which the next fit cannot undo."""
    if not hasattr(fitted, method):
        raise SettingError(
            f"{type(part).__name__}.fit must return an object that has {method}, not {fitted!r:.40}"
        )
    return deepcopy(fitted) if fitted is part else fitted
