"""Every chapter: checks on settings, made as soon as a step or model is created."""

from collections.abc import Hashable, Iterator, MappingView, Sequence
from math import inf, isfinite
from numbers import Real
from typing import Any

from mlbook.support.errors import SettingError, some_of


def plain_setting(value: Any) -> Any:
    """A setting as Python's own value: NumPy's become plain, and a generator becomes a list.

    >>> plain_setting(name for name in "ab"), plain_setting({"a": 1}.keys())
    (['a', 'b'], ['a'])
    """
    if hasattr(value, "tolist"):  # a number, array, Series or Index of NumPy or pandas
        value = value.tolist()
    if isinstance(value, dict):
        return {plain_setting(key): plain_setting(item) for key, item in value.items()}
    if isinstance(value, list | Iterator | MappingView):
        return list(map(plain_setting, value))  # type: ignore[arg-type]
    return tuple(map(plain_setting, value)) if type(value) is tuple else value


def check_whole(name: str, value: Any, least: int = 1, most: float = inf) -> None:
    """Require a whole number from `least` to `most`."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value <= most:
        span = f"of at least {least}" if most == inf else f"from {least} to {most}"
        raise SettingError(f"{name} must be a whole number {span}, not {value!r}")


def check_number(name: str, value: Any, least: float = -inf) -> None:
    """Require a finite number of at least `least`."""
    if not is_number(value) or value < least:
        span = "" if least == -inf else f" of at least {least}"
        raise SettingError(f"{name} must be a number{span}, not {value!r}")


def check_positive(name: str, value: Any, most: float = inf) -> None:
    """Require a number above zero, and no more than `most`."""
    if not is_number(value) or not 0 < value <= most:
        span = "" if most == inf else f" and at most {most}"
        raise SettingError(f"{name} must be a number above 0{span}, not {value!r}")


def check_choice(name: str, value: Any, choices: Sequence[object]) -> None:
    """Require one of a few values."""
    if not isinstance(value, Hashable) or value not in choices:
        raise SettingError(f"{name} must be one of {some_of(choices)}, not {value!r:.40}")


def check_function(name: str, value: Any, example: str) -> None:
    """Require a function itself, and not its name or its result."""
    if not callable(value):
        raise SettingError(f"{name} must be a function such as {example}, not {value!r:.40}")


def check_one_name(name: str, value: Any) -> None:
    """Require a single column's name."""
    if not isinstance(value, str):
        raise SettingError(f"this step takes one {name}'s name; use a step for each column")


def check_flag(name: str, value: Any) -> None:
    """Require True or False: the text "false" would otherwise count as true."""
    check_choice(name, value, [True, False])


def check_seed(name: str, value: Any) -> None:
    """Require a seed that fits the generator's 32 bits."""
    check_whole(name, value, least=0, most=2**32 - 1)


def is_number(value: Any) -> bool:
    """Whether this is a finite number. True and False are not."""
    return isinstance(value, Real) and not isinstance(value, bool) and isfinite(value)
