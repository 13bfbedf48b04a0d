"""Chapter 8: the shapes that steps and models share.

A step or model holds settings only. Its `fit` returns a second object, which holds what was
learned and never changes. So nothing can transform before it is fitted, and no fit can overwrite
an earlier one.

These are protocols: any object with the right methods will do, with nothing to inherit.
"""

from collections.abc import Sequence
from typing import Any, NoReturn, Protocol, TypeVar

from mlbook.support.cells import Label
from mlbook.support.display import short_repr
from mlbook.support.errors import NotFittedError
from mlbook.support.settings import plain_setting
from mlbook.table import Table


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


class _PlainSettings(type):
    """Turns each setting into a plain Python value as a step or model is made."""

    def __call__(cls, *given: Any, **named: Any) -> Any:
        settings = {name: plain_setting(value) for name, value in named.items()}
        return super().__call__(*map(plain_setting, given), **settings)


class Fitted:
    """Gives our fitted steps and models a short `repr`: a forest's whole one would fill a book."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "__repr__" not in vars(cls):  # @dataclass leaves a class's own repr alone
            cls.__repr__ = short_repr  # type: ignore[method-assign]


class Unfitted(metaclass=_PlainSettings):
    """Gives our steps and models a helpful error where scikit-learn would have a method."""

    def _use_the_fitted_object(self, *_: Any, **__: Any) -> NoReturn:
        raise NotFittedError(
            f"{type(self).__name__} holds settings only, and fit returns a new object; "
            "use `fitted = model.fit(x, t)`, then call `fitted`"
        )

    predict = predict_proba = transform = inverse_transform = _use_the_fitted_object
