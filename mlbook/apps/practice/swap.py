"""Putting the learner's functions, or planted mistakes, in place of the finished ones.

Many modules have already imported the finished function, so rebinding its name would miss them.
Instead the function object itself is given new code, which passes each call on.
"""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import FunctionType
from typing import Any

from mlbook.apps.practice.exercises import Function, Mistake


@contextmanager
def swapped(replacements: Mapping[Function, Function]) -> Iterator[set[Function]]:
    """Within the block, a call of each finished function runs its replacement.

    The block is given a set, which gathers the finished functions that were called.
    """
    called: set[Function] = set()
    originals = [(ours, ours.__code__, ours.__kwdefaults__) for ours in replacements]
    try:
        for ours, other in replacements.items():
            passer = _yield_on if inspect.isgeneratorfunction(ours) else _pass_on
            ours.__code__ = passer.__code__
            ours.__kwdefaults__ = {"_swap": (ours, other, called)}
        yield called
    finally:
        for ours, code, defaults in originals:
            ours.__code__, ours.__kwdefaults__ = code, defaults


def _pass_on(*args: Any, _swap: Any, **kwargs: Any) -> Any:
    ours, other, called = _swap
    called.add(ours)
    return other(*args, **kwargs)


def _yield_on(*args: Any, _swap: Any, **kwargs: Any) -> Iterator[Any]:
    """Python lets a generator take only another generator's code."""
    ours, other, called = _swap
    called.add(ours)
    yield from other(*args, **kwargs)


def copy_of(function: Function) -> Function:
    """A function with the same code, which swapping the original leaves alone."""
    name, defaults = function.__name__, function.__defaults__
    copy = FunctionType(function.__code__, function.__globals__, name, defaults)
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy


def source_with_mistake(function: Function, mistake: Mistake) -> str:
    """A finished function's source, with the mistake planted below its docstring."""
    heading, docstring, body = inspect.getsource(function).split('"""', 2)
    right, wrong = mistake
    assert body.count(right) == 1, f"{right!r} must stand once in the body of {function.__name__}"
    return '"""'.join([heading, docstring, body.replace(right, wrong)])


def with_mistake(function: Function, mistake: Mistake) -> Function:
    made: dict[str, Function] = {}
    exec(source_with_mistake(function, mistake), function.__globals__, made)
    return made[function.__name__]
