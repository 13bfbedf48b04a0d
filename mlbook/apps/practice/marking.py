"""Finding out which of the learner's functions pass, from outside the process that runs them."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mlbook import DataError, fast
from mlbook.apps.catalog import locate
from mlbook.apps.practice.calls import brief
from mlbook.apps.practice.examiner import LOADING, TOGETHER, Mark, quoted_line
from mlbook.apps.practice.exercises import Practice
from mlbook.apps.practice.worksheet import unwritten

MOST_SECONDS = 300  # for a marking that nobody watches, should the examiner's own watch fail


def mark_worksheet(number: str, practice: Practice, path: Path, quiet: bool = False) -> list[Mark]:
    """A mark for each exercise. One more comes last if the file as a whole is at fault.

    Unless `quiet`, the learner's code has the console, for printing and debugging.
    """
    names = [exercise.name for exercise in practice.exercises]
    marks = {name: Mark(name, "to do") for name in names}
    try:
        empty = unwritten(path.read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
        place = quoted_line(str(path), getattr(error, "lineno", None))
        problem = [*place, f"error     {brief(error)}"]
        return [*marks.values(), Mark(LOADING, "fails", problem=problem)]
    next_to_write = [name for name in names if name in empty][:1]
    marks |= _examine(number, path, [n for n in names if n not in empty] + next_to_write, quiet)
    for name in next_to_write:
        marks[name] = marks[name]._replace(state="to do", passed=0, problem=())
    if all(mark.state == "passes" for mark in marks.values()):
        marks |= _examine(number, path, [TOGETHER], quiet=True)
    return [mark for name, mark in marks.items() if name in names or mark.state != "passes"]


def _examine(number: str, path: Path, names: Sequence[str], quiet: bool) -> dict[str, Mark]:
    """The examiner's marks. When a function ends its process, another takes the rest."""
    marks: dict[str, Mark] = {}
    while left := [name for name in names if name not in marks]:
        marks |= _run_examiner(number, str(path), left, quiet)
        if marks[LOADING].state == "fails":
            break
    return marks


def _run_examiner(number: str, path: str, names: Sequence[str], quiet: bool) -> dict[str, Mark]:
    environment = os.environ | {
        "PYTHONPATH": os.path.dirname(locate("tests")),
        fast.SWITCH: "0",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        **({"PYTHONBREAKPOINT": "0"} if quiet else {}),
    }
    console, limit = (subprocess.DEVNULL, MOST_SECONDS) if quiet else (None, None)
    sys.stdout.flush()
    with TemporaryDirectory() as folder:
        told, stack = Path(folder, "marks.jsonl"), Path(folder, "stack.txt")
        command = [sys.executable, "-Pm", "tests.practice.plugin", str(told), str(stack)]
        command += [number, path, *names]
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(command, env=environment, stdin=console, stdout=console, timeout=limit)
        lines = told.read_text(encoding="utf-8").splitlines() if told.exists() else []
        if not lines:
            raise DataError(f"the tests did not start; see whether `make test CH={number}` works")
        marks = {mark.name: mark for mark in (Mark(*json.loads(line)) for line in lines)}
        stopped_at = stack.read_text(encoding="utf-8", errors="replace")
    for name, mark in marks.items():
        if mark.state == "running":
            marks[name] = mark._replace(
                state="fails", problem=_why_it_ended(name, path, stopped_at)
            )
    return marks


def _why_it_ended(name: str, path: str, stack: str) -> list[str]:
    if not stack:
        return [f"Python stopped while {name} was running."]
    file = re.escape(ascii(os.path.basename(path))[1:-1])  # a stack is written in ASCII
    inside = re.search(rf'["/\\]{file}", line (\d+) in (\w+|<module>)', stack)
    if not inside:
        return [f"A loop or a thread did not finish. Is what {name} returns, or starts, right?"]
    return [
        f"{inside[2]} did not finish. Does a loop never end?",
        *quoted_line(path, int(inside[1])),
    ]
