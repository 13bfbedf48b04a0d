"""What all of our steps and models share: declared settings, and a frozen record of each fit."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from typing import TYPE_CHECKING, Any, NoReturn, dataclass_transform

from mlbook.support.display import brief
from mlbook.support.errors import NotFittedError
from mlbook.support.hints import no_attribute
from mlbook.support.settings import plain_setting


def setting(check: Callable[..., object], *, default: Any = MISSING, **limits: Any) -> Any:
    """A field that must pass `check(name, value, **limits)`. None passes if it is the default."""
    return field(default=default, metadata={"check": check, "limits": limits})


@dataclass_transform(frozen_default=True, field_specifiers=(field, setting))
class Record:
    """A frozen dataclass that compares by value. Methods that are written here, and not generated
    for each class, make every command start sooner.
    """

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        super().__init_subclass__()
        dataclass(cls, frozen=True, eq=False, repr=False, kw_only=kw_only)

    def _asdict(self: Any) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and self._asdict() == other._asdict()

    def __hash__(self) -> int:
        return hash(tuple(self._asdict().values()))

    def __repr__(self) -> str:
        write = brief if isinstance(self, Fitted) else repr
        shown = (f"{name}={write(value)}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({', '.join(shown)})"


class Unfitted(Record):
    """A step or model: a frozen dataclass of settings, which are checked as it is made."""

    def __post_init__(self: Any) -> None:
        for each in fields(self):
            value = plain_setting(getattr(self, each.name))
            object.__setattr__(self, each.name, value)
            if each.metadata and not (value is None and each.default is None):
                each.metadata["check"](each.name, value, **each.metadata["limits"])

    def _use_the_fitted_object(self, *_: Any, **__: Any) -> NoReturn:
        raise NotFittedError(
            f"{type(self).__name__} holds settings only, and fit returns a new object; "
            "use `fitted = model.fit(x, t)`, then call `fitted`"
        )

    predict = predict_proba = score = transform = inverse_transform = _use_the_fitted_object


class Fitted(Record):
    """What `fit` returns: a frozen dataclass of all that was learned, with a short `repr`."""

    if not TYPE_CHECKING:  # which would take any name for an attribute
        __getattr__ = no_attribute


class FittedParser(Fitted):
    """A step that takes a column's text apart, into words or dates, so it holds no categories."""

    column: str
