"""Saying what went wrong, in a few short lines that start from the learner's own."""

import linecache
import os
import re
from collections import Counter
from collections.abc import Iterator
from traceback import walk_tb
from typing import Any

from mlbook.apps.practice.comparing import alike, difference

LONGEST_VALUE = 400
SHORT_VALUE = 70
ROUNDING = "Floats round, so compare them as in `assert x == approx(0.3)`."


REMEMBERED: set[str] = set()  # the names of the learner's files and boxes


def remember_source(name: str, text: str) -> None:
    """Let tracebacks, `inspect` and the debugger find the lines of the learner's code."""
    REMEMBERED.add(name)
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)


class MismatchError(AssertionError):
    """A test's `assert got == expected`, or another comparison, failed. These are its 3 parts."""


class StoppedError(Exception):
    """The host stopped a step. Its one argument is the step's stack, as `Stopped` holds it."""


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


def expected_and_got(expected: Any, got: Any) -> list[str]:
    """Both results or, if they are long, the place where they differ.

    >>> expected_and_got([0] * 50, [0] * 49 + [1])
    ['differs   at result[49]', 'expected  0', 'got       1']
    """
    found = difference(expected, got)
    if found and found.place and max(len(brief(expected)), len(brief(got))) > SHORT_VALUE:
        return [
            f"differs   at result{found.place}",
            f"expected  {brief(found.expected)}",
            f"got       {brief(found.got)}",
        ]
    advice = " (is a `return` missing?)" if got is None else ""
    return [f"expected  {brief(expected)}", f"got       {brief(got)}{advice}"]


def changed_input(left_as: Any) -> list[str]:
    return [
        f"left as   {brief(left_as)}",
        "The caller still needs its input as it was. Work on a copy.",
    ]


def error_lines(error: BaseException, path: str) -> list[str]:
    """An error, below the line of the learner's file that it came from."""
    if isinstance(error, StoppedError):
        return _why_it_stopped(error.args[0], path)
    return [*quoted_line(path, line_of(error, path)), *_in_words(error)]


def own_line(error: BaseException) -> list[str]:
    """The last line on the way to an error that is the learner's, in whichever file or box."""
    files = [frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        files.append(str(error.filename))
    own = [file for file in files if file in REMEMBERED]
    return quoted_line(own[-1], line_of(error, own[-1])) if own else []


def traced(error: BaseException, or_else: str = "") -> str:
    """An error below the learner's line. If there is no such line, `or_else` may stand for both."""
    line = own_line(error)
    return "\n".join([*line, brief(error)]) if line or not or_else else or_else


def _in_words(error: BaseException) -> list[str]:
    if not isinstance(error, MismatchError):
        return [f"error     {brief(error)}"]
    left, operator, right = error.args
    if operator != "==":
        return [f"expected  {brief(left)} {operator} {brief(right)}"]
    lines = expected_and_got(expected=right, got=left)
    return [*lines, ROUNDING] if alike(right, left) and isinstance(left, float) else lines


def line_of(error: BaseException, path: str) -> int | None:
    """The last line of the learner's file on the way to an error, or the line that recurses."""
    if isinstance(error, SyntaxError) and error.filename == path:
        return error.lineno
    lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
    if not lines:
        return None
    return Counter(lines).most_common(1)[0][0] if isinstance(error, RecursionError) else lines[-1]


def quoted_line(path: str, line: int | None) -> list[str]:
    """A line of the learner's file with its place, or nothing if none is known."""
    return [f"{path}:{line}: {linecache.getline(path, line).strip()}"] if line else []


def _why_it_stopped(stack: str | None, path: str) -> list[str]:
    if stack is None:
        return ["Python stopped while this was running."]
    file = re.escape(ascii(os.path.basename(path))[1:-1])  # a stack is written in ASCII
    inside = re.findall(rf'["/\\]{file}", line (\d+) in ', stack)  # the innermost comes first
    if not inside:
        return ["This did not finish. Does a loop, a generator or a thread never end?"]
    lines = [quoted_line(path, int(line))[0] for line in dict.fromkeys(reversed(inside))]
    return ["This did not finish. Does a loop never end? It had got to:", *lines]
