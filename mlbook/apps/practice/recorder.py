"""Finding the call on which the learner's function first went wrong.

A test may fail far from the mistake: a wrong impurity shows up as a wrong tree. So we record each
call of the learner's function, and afterwards put the same input to the finished one.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice, tee
from types import FrameType
from typing import Any

from mlbook.apps.practice import problems
from mlbook.apps.practice.comparing import MOST_ITEMS, alike
from mlbook.apps.practice.exercises import Function

MOST_CALLS = 300  # in one test; copying the input of every call would be slow


@dataclass
class Record:
    """One call's input, what came of it, and the learner's line on which it ended."""

    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    got: Any = None
    error: BaseException | None = None
    line: int | None = None
    asked: int = MOST_ITEMS  # how many items a generator was asked for
    left_as: Any = None  # a list or dict that it changed

    def text(self, name: str) -> str:
        """The call as it would be written."""
        given = [problems.brief(value) for value in self.args]
        given += [f"{key}={problems.brief(value)}" for key, value in self.kwargs.items()]
        return f"{name}({', '.join(given)})"


class Recorder:
    """Stands in for a function of the learner's file at `path`, and keeps its calls."""

    def __init__(self, function: Function, path: str) -> None:
        self.function, self.path = function, path
        self.records: list[Record] = []  # in the order that they ended, so the innermost is first
        self.line: int | None = None  # the last that it returned from

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if len(self.records) >= MOST_CALLS:
            return self.function(*args, **kwargs)
        pairs = [_with_copy(arg) for arg in args]
        args = tuple(given for given, _ in pairs)
        record = Record(tuple(copy for _, copy in pairs), _copied(kwargs))
        containers = _containers(args, kwargs)
        try:
            with self._noting(record, containers):
                got = self.function(*args, **kwargs)
        except RecursionError as error:  # this may come from the recording itself
            record.error = error
            raise
        finally:
            self.records.append(record)
        if isinstance(got, Iterator):
            record.got, record.asked = [], 0
            return self._passed_on(got, record, containers)
        record.got = _copied(got)
        return got

    def _passed_on(self, items: Iterator[Any], record: Record, containers: list[Any]) -> Any:
        """A generator runs as it is asked, and may have no end."""
        while True:
            record.asked += 1
            with self._noting(record, containers):
                taken = list(islice(items, 1))
            if not taken:
                return
            record.got += _copied(taken)
            yield taken[0]

    @contextmanager
    def _noting(self, record: Record, containers: list[Any]) -> Iterator[None]:
        """Note where the learner's code ends, its error, and whether it changes its input."""
        before, earlier = [repr(container) for container in containers], sys.getprofile()
        sys.setprofile(self._note_line)
        try:
            yield
        except (Exception, SystemExit) as error:
            record.error = error
            raise
        finally:
            sys.setprofile(earlier)
        record.line = self.line
        for container, text in zip(containers, before, strict=True):
            if repr(container) != text:
                record.left_as = _copied(container)

    def _note_line(self, frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_code.co_filename == self.path:
            self.line = frame.f_lineno

    def first_problem(self, finished: Function, passed: bool = False) -> list[str]:
        """The first call that differs from the finished function's, in words, or nothing.

        If the test `passed`, the only difference that counts is a change to the input.
        """
        records = self.records
        if records and isinstance(records[-1].error, RecursionError):
            records = records[-1:]  # the call that the test made, and not the thousandth
        for record in records:
            if passed and record.left_as is None:
                continue
            given = f"input     {record.text(finished.__name__)}"
            if details := _compared(record, finished, passed):
                line = problems.line_of(record.error, self.path) if record.error else record.line
                return [*problems.quoted_line(self.path, line), given, *details]
        return []


def _compared(record: Record, finished: Function, passed: bool) -> list[str]:
    before = repr(_containers(record.args, record.kwargs))
    try:
        expected = finished(*record.args, **record.kwargs)
        if isinstance(expected, Iterator):
            expected = list(islice(expected, record.asked))
    except Exception:  # then the input was already wrong, and a later call will say why
        return []
    ours_leaves_it = repr(_containers(record.args, record.kwargs)) == before
    if record.left_as is not None and ours_leaves_it:
        return problems.changed_input(record.left_as)
    got = record.error or record.got
    return [] if passed or alike(expected, got) else problems.expected_and_got(expected, got)


def _containers(args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[Any]:
    return [value for value in (*args, *kwargs.values()) if isinstance(value, list | dict | set)]


def _with_copy(value: Any) -> tuple[Any, ...]:
    """The value to pass on, and a copy to keep. A generator would otherwise be used up."""
    return tee(value) if isinstance(value, Iterator) else (value, _copied(value))


def _copied(value: Any) -> Any:
    with suppress(Exception):  # an open file or a lock cannot be copied
        return deepcopy(value)
    return value
