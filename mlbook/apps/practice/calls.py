"""A call that is kept for later: it can be run any number of times, and written as a test.

>>> call = Call(sorted, Call(range, 3), reverse=True)
>>> call.run([]), Writer().source(call)
([2, 1, 0], 'sorted(range(3), reverse=True)')
"""

from collections.abc import Callable, Container, Iterator
from itertools import count, islice
from math import isinf
from textwrap import indent
from typing import Any

from mlbook.apps.practice.comparing import MOST_ITEMS, alike

WIDTH = 80


class Call:
    """Its arguments are plain values, records, named functions, or further calls."""

    def __init__(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> None:
        self.function, self.args, self.kwargs = function, args, kwargs

    def run(self, inputs: list[Any]) -> Any:
        """The result, with a generator's items as a list.

        Each run gets its own copy of the arguments. Those are added to `inputs`, so that the
        caller can see whether they were changed.
        """
        result = _fresh(self, inputs)
        return list(islice(result, MOST_ITEMS)) if isinstance(result, Iterator) else result


def _fresh(value: Any, inputs: list[Any]) -> Any:
    """A copy of a value, with each call in it replaced by its result."""
    if isinstance(value, Call):
        args, kwargs = _fresh(value.args, inputs), _fresh(value.kwargs, inputs)
        for written, given in zip(value.args, args, strict=True):
            if isinstance(written, list | tuple | dict | set):
                inputs.append(given)
        return value.function(*args, **kwargs)
    if isinstance(value, dict):
        return {key: _fresh(item, inputs) for key, item in value.items()}
    if isinstance(value, (list, tuple, set)):
        items = [_fresh(item, inputs) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    return value


class Writer:
    """Writes values as Python, and collects the imports of names that are not `known`."""

    def __init__(self, known: Container[str] = ()) -> None:
        self.known = known
        self.imports: set[str] = set()
        self.notes: set[str] = set()  # on the names that a learner has not met

    def source(self, value: Any) -> str:
        if isinstance(value, Call):
            items = [self.source(arg) for arg in value.args]
            items += [f"{name}={self.source(arg)}" for name, arg in value.kwargs.items()]
            return _bracketed(f"{self.source(value.function)}(", items, ")")
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return self.source(Call(type(value), *value))
        if isinstance(value, tuple) and len(value) == 1:
            return f"({self.source(value[0])},)"
        if isinstance(value, list | tuple):
            opening, closing = "[]" if isinstance(value, list) else "()"
            return _bracketed(opening, [self.source(item) for item in value], closing)
        if isinstance(value, dict):
            items = [f"{self.source(key)}: {self.source(item)}" for key, item in value.items()]
            return _bracketed("{", items, "}")
        if isinstance(value, float) and isinf(value):
            self.needs("math", "inf")
        if not callable(value):
            return repr(value)
        module = getattr(value, "__module__", None) or "builtins"
        self.needs(module, value.__qualname__.partition(".")[0])
        if module.endswith((".exercises", ".comparing")) and value.__doc__:  # made for marking
            self.notes.add(f"# {value.__name__}: {value.__doc__.splitlines()[0]}")
        return str(value.__qualname__)

    def needs(self, module: str, name: str) -> None:
        if module != "builtins" and name not in self.known:
            self.imports.add(f"from {module.lstrip('_')} import {name}")


def _bracketed(opening: str, items: list[str], closing: str) -> str:
    """The items on one line if they fit, and otherwise one to a line."""
    line = ", ".join(items)
    if len(line) <= WIDTH and "\n" not in line:
        return opening + line + closing
    lines = "".join(f"{item},\n" for item in items)
    return f"{opening}\n{indent(lines, '    ')}{closing}"


def as_test(name: str, call: Call, known: Container[str] = ()) -> str:
    """A test that the call gives what it gives now, for a file that has the `known` names."""
    writer, expected = Writer(known), call.run([])
    lines = [f"got = {writer.source(call)}", _assertion(expected, writer)]
    body = "\n".join([*sorted(writer.imports), *sorted(writer.notes), *lines])
    titles = (f"test_{name}_example_{number}" for number in count(1))
    title = next(title for title in titles if title not in known)
    return f"def {title}():\n{indent(body, '    ')}\n"


def _assertion(expected: Any, writer: Writer) -> str:
    """`approx` takes a number or a flat list or dict. Anything deeper needs `alike`."""
    if isinstance(expected, dict):
        items = list(expected.values())
    else:
        items = expected if isinstance(expected, list) else [expected]
    if not all(isinstance(item, int | float | str | None) for item in items):
        return f"assert {writer.source(alike)}({writer.source(expected)}, got)"
    if any(isinstance(item, float) for item in items):
        writer.needs("pytest", "approx")
        return f"assert got == approx({writer.source(expected)})"
    return f"assert got == {writer.source(expected)}"
