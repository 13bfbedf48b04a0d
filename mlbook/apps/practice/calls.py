"""Finding the call on which the learner's function first went wrong.

A test may fail far from the mistake: a wrong impurity shows up as a wrong tree. So we record each
call of the learner's function, and afterwards put the same input to the finished one.
"""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, is_dataclass
from itertools import count, islice, tee
from math import isclose
from traceback import walk_tb
from types import FrameType
from typing import Any

from mlbook.apps.practice.swap import Function

MOST_CALLS = 300  # in one test; copying the input of every call would be slow
MOST_ITEMS = 100
LONGEST_VALUE = 400

Difference = tuple[int | None, list[str]]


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
        try:
            with self._noting(call, args, kwargs):
                got = self.function(*args, **kwargs)
        finally:
            self.calls.append(call)
        if not isinstance(got, Iterator):
            call.got = _copied(got)
            return got

        def passed_on() -> Iterator[Any]:  # a generator runs as it is asked, and may have no end
            for call.asked in count(1):
                with self._noting(call, args, kwargs):
                    items = list(islice(got, 1))
                if not items:
                    return
                call.got += _copied(items)
                yield items[0]

        call.got, call.asked = [], 0
        return passed_on()

    @contextmanager
    def _noting(self, call: Call, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Iterator[None]:
        """Note where the learner's code ends, its error, and whether it changes its input."""
        before, earlier = _containers(args, kwargs), sys.getprofile()
        sys.setprofile(self._note_line)
        try:
            yield
        except (Exception, SystemExit) as error:
            call.error, call.line = error, last_line(error, self.path)
            raise
        finally:
            sys.setprofile(earlier)
        call.line = self.line
        if (after := _containers(args, kwargs)) != before:
            call.left_as = after

    def _note_line(self, frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_code.co_filename == self.path:
            self.line = frame.f_lineno

    def first_difference(self, finished: Function, passed: bool = False) -> Difference | None:
        """The learner's line and the details of the first call that differs from the finished one.

        If the test `passed`, the only difference that counts is a change to the input.
        """
        for call in self.calls:
            if passed and not call.left_as:
                continue
            told = [f"input     {call.text(finished.__name__)}"]
            before = _containers(call.args, call.kwargs)
            try:
                expected = finished(*call.args, **call.kwargs)
                if isinstance(expected, Iterator):
                    expected = list(islice(expected, call.asked))
            except Exception:  # then the input was already wrong, and a later call will say why
                continue
            if call.left_as and _containers(call.args, call.kwargs) == before:
                advice = "The caller still needs its input as it was. Work on a copy."
                return call.line, [*told, f"left as   {call.left_as[:LONGEST_VALUE]}", advice]
            if not (passed or alike(expected, got := call.error or call.got)):
                shown = f"{brief(got)}{' (is a `return` missing?)' if got is None else ''}"
                return call.line, [*told, f"expected  {brief(expected)}", f"got       {shown}"]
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
        text = f"{type(value).__name__}: {getattr(value, 'msg', value)}".strip(": ")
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
