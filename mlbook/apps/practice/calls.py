"""Finding the call on which the learner's function first went wrong.

A test may fail far from the mistake: a wrong impurity shows up as a wrong tree. So we record each
call of the learner's function, and afterwards put the same input to the finished one.
"""

import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, is_dataclass
from itertools import islice, tee
from math import isclose
from traceback import walk_tb
from types import FrameType
from typing import Any

from mlbook.apps.practice.swap import Function

MOST_CALLS = 300  # in one test; copying the input of every call would be slow
MOST_ITEMS = 100
LONGEST_VALUE = 400


@dataclass
class Call:
    """One call's input, what came of it, and the learner's line on which it ended."""

    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    got: Any = None
    error: BaseException | None = None
    line: int | None = None
    asked: int = MOST_ITEMS  # how many items a generator was asked for
    left_as: str = ""  # its lists and dicts afterwards, if it changed them

    def text(self, name: str) -> str:
        """The call as it would be written."""
        given = [*map(brief, self.args), *(f"{k}={brief(v)}" for k, v in self.kwargs.items())]
        return f"{name}({', '.join(given)})"


class Recorder:
    """Stands in for a function of the learner's file at `path`, and keeps its calls."""

    def __init__(self, function: Function, path: str) -> None:
        self.function, self.path = function, path
        self.calls: list[Call] = []  # in the order that they ended, so the innermost is first
        self.line: int | None = None

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if len(self.calls) >= MOST_CALLS:
            return self.function(*args, **kwargs)
        pairs = list(map(_with_copy, args))
        args, call = tuple(a for a, _ in pairs), Call(tuple(b for _, b in pairs), _copied(kwargs))
        before, earlier = _containers(args, kwargs), sys.getprofile()
        sys.setprofile(self._note_line)
        try:
            got = self.function(*args, **kwargs)
        except (Exception, SystemExit) as error:
            call.error, call.line = error, last_line(error, self.path)
            raise
        finally:
            sys.setprofile(earlier)
            self.calls.append(call)
        call.line = self.line
        if (after := _containers(args, kwargs)) != before:
            call.left_as = after
        if isinstance(got, Iterator):
            call.got, call.asked = [], 0
            return self._passed_on(got, call)
        call.got = _copied(got)
        return got

    def _passed_on(self, items: Iterator[Any], call: Call) -> Iterator[Any]:
        """A generator runs only as its items are asked for, and may have no end."""
        try:
            call.asked = 1
            for item in items:
                call.got.append(_copied(item))
                call.line = getattr(getattr(items, "gi_frame", None), "f_lineno", call.line)
                yield item
                call.asked += 1
        except Exception as error:
            call.error, call.line = error, last_line(error, self.path)
            raise

    def _note_line(self, frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_code.co_filename == self.path:
            self.line = frame.f_lineno

    def changed_input(self, finished: Function) -> list[str]:
        """What to say of the first call that changed its input where the finished one doesn't."""
        for call in self.calls:
            if call.left_as:
                given, before = call.text(finished.__name__), _containers(call.args, call.kwargs)
                finished(*call.args, **call.kwargs)
                if _containers(call.args, call.kwargs) == before:
                    return [
                        f"input     {given}",
                        f"left as   {call.left_as[:LONGEST_VALUE]}",
                        "The caller still needs its input as it was. Work on a copy.",
                    ]
        return []

    def first_difference(self, finished: Function) -> tuple[int | None, list[str]] | None:
        """The learner's line, and the input, expected and got of the first call that differs."""
        for call in self.calls:
            given = call.text(finished.__name__)  # before the finished function can change it
            try:
                expected = finished(*call.args, **call.kwargs)
                if isinstance(expected, Iterator):
                    expected = list(islice(expected, call.asked))
            except Exception:  # then the input was already wrong, and a later call will say why
                continue
            got = call.error or call.got
            if not alike(expected, got):
                return call.line, [
                    f"input     {given}",
                    f"expected  {brief(expected)}",
                    f"got       {brief(got)}{' (is a `return` missing?)' if got is None else ''}",
                ]
        return None


def last_line(error: BaseException, path: str) -> int | None:
    """The last line of the file at `path` that was reached on the way to an error."""
    lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
    return lines[-1] if lines else None


def alike(expected: Any, got: Any) -> bool:
    """Whether two results are equal, but for rounding, lists for tuples, and fields left out.

    >>> alike({"a": (0.3, None)}, {"a": [0.1 + 0.2, None]}), alike([1, 2], [1])
    (True, False)
    """
    if isinstance(expected, int | float) and isinstance(got, int | float):
        return isclose(expected, got, rel_tol=1e-7, abs_tol=1e-12)
    if isinstance(expected, Mapping) and isinstance(got, Mapping):
        return expected.keys() == got.keys() and all(alike(expected[k], got[k]) for k in got)
    if type(expected) is type(got) and hasattr(got, "_field_defaults"):
        given = [f for f in got._fields if getattr(got, f) is not got._field_defaults.get(f, ...)]
        return all(alike(getattr(expected, field), getattr(got, field)) for field in given)
    if isinstance(expected, list | tuple) and isinstance(got, list | tuple):
        return len(expected) == len(got) and all(map(alike, expected, got))
    if is_dataclass(expected) and type(expected) is type(got):
        return alike(vars(expected), vars(got))
    return bool(expected == got) or (callable(expected) and callable(got))


def brief(value: Any) -> str:
    """A value or an error on one short line."""
    if isinstance(value, BaseException):
        text = f"{type(value).__name__}: {value}".strip(": ")
    elif isinstance(value, Iterator):
        text = "..."
    else:
        text = getattr(value, "__name__", None) or repr(value)
    text = " ".join(line.strip() for line in text.splitlines())
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}..."


def _containers(args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
    return ", ".join(repr(a) for a in (*args, *kwargs.values()) if isinstance(a, list | dict | set))


def _with_copy(value: Any) -> tuple[Any, ...]:
    """The value to pass on, and a copy to keep. A generator would otherwise be used up."""
    return tee(value) if isinstance(value, Iterator) else (value, _copied(value))


def _copied(value: Any) -> Any:
    with suppress(Exception):  # an open file or a lock cannot be copied
        return deepcopy(value)
    return value
