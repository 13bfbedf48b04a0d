"""Chapter 8: the shapes that steps and models share.

A step or model holds settings only. Its `fit` returns a second object, which holds what was
learned and never changes. So nothing can transform before it is fitted, and no fit can overwrite
an earlier one.

These are protocols: any object with the right methods will do, with nothing to inherit.
"""

from collections.abc import Sequence
from typing import Any, NoReturn, Protocol, TypeVar

from mlbook.core.cells import Label
from mlbook.core.errors import NotFittedError
from mlbook.core.table import Table


class FittedStep(Protocol):
    def transform(self, x: Table) -> Table: ...


class Step(Protocol):
    """A step that treats its training rows specially may also have `fit_transform(x, t)`."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedStep: ...


class FittedModel(Protocol):
    """A classifier with probabilities also has `classes` and `predict_proba(x)`."""

    def predict(self, x: Table) -> list[Label]: ...


Fitted_co = TypeVar("Fitted_co", bound=FittedModel, covariant=True)


class Model(Protocol[Fitted_co]):
    def fit(self, x: Table, t: Sequence[Label] | None = None) -> Fitted_co: ...


def model_of(fitted: Any) -> Any:
    """The model at the end of a fitted pipeline. A fitted model is its own."""
    return getattr(fitted, "model", fitted)


class Unfitted:
    """Gives our steps and models a helpful error where scikit-learn would have a method."""

    def _use_the_fitted_object(self, *_: Any, **__: Any) -> NoReturn:
        raise NotFittedError(
            f"{type(self).__name__} holds settings only, and fit returns a new object; "
            "use `fitted = model.fit(x, t)`, then call `fitted`"
        )

    predict = predict_proba = transform = inverse_transform = _use_the_fitted_object
