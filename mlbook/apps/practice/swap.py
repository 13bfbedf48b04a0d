"""Putting the learner's functions, or planted mistakes, in place of the finished ones.

Many modules have already imported the finished function, so rebinding its name would miss them.
Instead the function object itself is given new code, which passes each call on.
"""

import ast
import inspect
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, TypeAlias

from mlbook.apps.practice.exercises import Exercise, Practice

Function: TypeAlias = Callable[..., Any]


def load_worksheet(path: str, practice: Practice) -> dict[str, Function]:
    """Run the learner's file, and return what it defines for each exercise.

    From the next statement on, each exercise's name means the finished function, so that one of
    the learner's functions can be tried without the others: `swapped` decides whose code that runs.
    Likewise a record's name means our class, which is the one that the tests and the library know.
    """
    module = sys.modules["worksheet"] = ModuleType("worksheet")  # @dataclass looks it up there
    names, written = vars(module), {}
    finished = {exercise.name: exercise.finished for exercise in practice.functions}
    classes = {k: v for m in practice.modules for k, v in vars(m).items() if isinstance(v, type)}
    with ExitStack() as swaps:  # a line such as print(median([1])) must show the learner's answer
        for statement in ast.parse(Path(path).read_bytes(), path).body:
            exec(compile(ast.Module([statement], []), path, "exec"), names)
            for name, ours in finished.items():
                if callable(own := names.get(name)) and own is not ours:
                    written[name], names[name] = own, ours
                    swaps.enter_context(swapped({ours: own}))
            if isinstance(statement, ast.ClassDef) and statement.name in classes:
                names[statement.name] = _adopted(names[statement.name], classes[statement.name])
    return written | {e.name: names[e.name] for e in practice.own_tests if e.name in names}


def _adopted(own: type, ours: type) -> type:
    """Our class, with any methods that the learner's class of that name adds."""
    own_fields, fields = (getattr(record, "__match_args__", ()) for record in (own, ours))
    if own_fields != fields[: len(own_fields)]:
        raise TypeError(f"the tests need {own.__name__}'s fields to be {', '.join(fields)}")
    for name, value in vars(own).items():
        if not name.startswith("__") and not hasattr(ours, name):
            setattr(ours, name, value)
    return ours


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


def source_with_mistake(exercise: Exercise) -> str:
    """The finished function's source, with the exercise's mistake planted below its docstring."""
    source = inspect.getsource(exercise.finished)
    heading, docstring, body = source.split('"""', 2)
    right, wrong = exercise.mistake
    assert body.count(right) == 1, f"{right!r} must stand once in the body of {exercise.function}"
    return '"""'.join([heading, docstring, body.replace(right, wrong)])


def with_mistake(exercise: Exercise) -> Function:
    made: dict[str, Function] = {}
    exec(source_with_mistake(exercise), vars(exercise.module), made)
    return made[exercise.finished.__name__]
