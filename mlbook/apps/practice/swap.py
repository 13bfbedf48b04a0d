"""Putting the learner's functions, or planted mistakes, in place of the finished ones.

Many modules have already imported the finished function, so rebinding its name would miss them.
Instead the function object itself is given new code, which passes each call on.
"""

import inspect
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, TypeAlias

from mlbook.apps.practice.exercises import Exercise, Practice
from mlbook.apps.practice.worksheet import heading_and_body

Function: TypeAlias = Callable[..., Any]


def load_worksheet(path: str, practice: Practice) -> dict[str, Function]:
    """Run the learner's file, and return what it defines for each exercise.

    In the file, each exercise's name then means the finished function, so that one of the
    learner's functions can be tried without the others. `swapped` decides whose code that runs.
    """
    module = sys.modules["worksheet"] = ModuleType("worksheet")  # @dataclass looks it up there
    exec(compile(Path(path).read_bytes(), path, "exec"), vars(module))
    names = [exercise.name for exercise in practice.exercises]
    written = {name: vars(module)[name] for name in names if name in vars(module)}
    vars(module).update({exercise.name: exercise.finished for exercise in practice.functions})
    finished = [exercise.finished for exercise in practice.functions]
    return {name: own for name, own in written.items() if callable(own) and own not in finished}


@contextmanager
def swapped(replacements: Mapping[Any, Function]) -> Iterator[None]:
    """Within the block, a call of each finished function runs its replacement."""
    formulas = {inspect.unwrap(real): other for real, other in replacements.items()}
    originals = [(real, real.__code__, real.__kwdefaults__) for real in formulas]
    try:
        for real, other in formulas.items():
            real.__code__, real.__kwdefaults__ = _pass_on.__code__, {"_to": other}
        yield
    finally:
        for real, code, defaults in originals:
            real.__code__, real.__kwdefaults__ = code, defaults


def _pass_on(*args: Any, _to: Function, **kwargs: Any) -> Any:
    return _to(*args, **kwargs)


def copy_of(function: Any) -> Function:
    """A function with the same code, which swapping the original leaves alone."""
    real = inspect.unwrap(function)
    copy = FunctionType(real.__code__, real.__globals__, real.__name__, real.__defaults__)
    copy.__kwdefaults__ = real.__kwdefaults__
    return copy


def with_mistake(exercise: Exercise) -> Function:
    """The finished function with the exercise's mistake planted in it."""
    real = inspect.unwrap(exercise.finished)
    heading, body = heading_and_body(real)
    right, wrong = exercise.mistake
    assert body.count(right) == 1, f"{right!r} must stand once in the body of {real.__name__}"
    made: dict[str, Function] = {}
    source = f"from __future__ import annotations\n{heading}\n{body.replace(right, wrong)}"
    exec(compile(source, "<planted mistake>", "exec"), real.__globals__, made)
    return made[real.__name__]
