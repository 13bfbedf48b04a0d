"""Marking a file from the command line, where a step that never ends can be stopped."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mlbook.apps.catalog import locate
from mlbook.apps.practice.exercises import Practice
from mlbook.apps.practice.marks import Marks, broken
from mlbook.apps.practice.problems import error_lines
from mlbook.apps.practice.worksheet import text_of
from mlbook.support.errors import DataError

STEP, MARKS, STACK = "mlbook step ", "mlbook marks ", "Timeout ("  # how the child's lines start


class Stop(NamedTuple):
    """The step in which the child ended, and its stack if it was we who ended it."""

    step: str
    stack: str | None


def mark_file(practice: Practice, path: Path, quiet: bool = False) -> Marks:
    """Unless `quiet`, the learner's code has the console, for printing and debugging."""
    try:
        text = text_of(path)
    except (OSError, SyntaxError, ValueError) as error:
        return broken(practice, error_lines(error, str(path)))
    stopped: dict[str, str | None] = {}
    while True:
        request = [practice.chapter.number, bool(practice.parts), text, str(path), stopped]
        outcome = _run_child(request, quiet)
        if isinstance(outcome, Marks):
            return outcome
        stopped[outcome.step] = outcome.stack


def _run_child(request: object, quiet: bool) -> Marks | Stop:
    environment = os.environ | {
        "PYTHONPATH": os.path.dirname(locate("tests")),
        "PYTHONIOENCODING": f"{sys.stdout.encoding or ''}:backslashreplace",
    }
    if quiet:
        environment["PYTHONBREAKPOINT"] = "0"
    console = subprocess.DEVNULL if quiet else None
    sys.stdout.flush()
    with TemporaryDirectory() as folder:
        file = Path(folder, "request.json")
        file.write_text(json.dumps(request), encoding="ascii")
        command = [sys.executable, "-Pm", "mlbook.apps.practice.child", str(file)]
        with subprocess.Popen(
            command, env=environment, stdin=console, stdout=console, stderr=subprocess.PIPE
        ) as child:
            try:
                return _follow(line.decode(errors="replace") for line in child.stderr or ())
            finally:
                child.kill()


def _follow(lines: Iterable[str]) -> Marks | Stop:
    """Read what the child tells, until it has the marks or writes a second stack in one step."""
    step, stack, other = "", "", ""
    for line in lines:
        if line.startswith(MARKS):
            return Marks.from_json(json.loads(line.removeprefix(MARKS)))
        if line.startswith(STEP):
            step, stack = json.loads(line.removeprefix(STEP)), ""
        elif line.startswith(STACK):
            if stack and "bdb.py" not in stack:  # the debugger may take as long as it likes
                return Stop(step, stack)
            stack = line
        elif stack:
            stack += line
        else:
            other = line.strip()
    if not step:
        raise DataError(f"the tests did not start; see whether `make test` works. {other}")
    return Stop(step, stack or None)
