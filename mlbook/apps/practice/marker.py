"""From a worksheet's text to its marks, in one process, with no thread, signal or socket."""

import ast

from mlbook import fast
from mlbook.apps.practice.exercises import Practice
from mlbook.apps.practice.functions import Examiner, tried_on_ours
from mlbook.apps.practice.loading import Worksheet
from mlbook.apps.practice.marks import LOADING, PASSES, Marks, broken
from mlbook.apps.practice.output import Console
from mlbook.apps.practice.own_tests import OwnTests
from mlbook.apps.practice.problems import error_lines
from mlbook.apps.practice.runner import Announce, Runner, Stopped
from mlbook.apps.practice.suite import Suite, Test, explain_asserts, with_suite
from mlbook.apps.practice.worksheet import unwritten


def mark(
    practice: Practice, text: str, path: str, console: Console, announce: Announce, stopped: Stopped
) -> Marks:
    """Mark a worksheet, showing what it prints on the console. See `runner` for endless loops."""
    sheet, runner = Worksheet(practice, text, path), Runner(console, announce, stopped)
    try:
        empty = unwritten(practice, ast.parse(text, path))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return broken(practice, error_lines(error, path))
    begun = [task for task in practice.tasks if task.name not in empty]
    coming = [task for task in practice.tasks if task.name in empty][:1]
    files = [task.tests for task in begun + coming]
    with sheet, fast.turned_off():
        return with_suite(practice.name, files, lambda suite: _mark(sheet, runner, suite, empty))


def _mark(sheet: Worksheet, runner: Runner, suite: Suite, empty: set[str]) -> Marks:
    practice = sheet.practice
    examiner = Examiner(sheet, runner, [tried_on_ours(practice, test) for test in suite.tests])
    tests: list[Test] = []

    def load() -> None:
        tree = sheet.parse()
        explain_asserts(tree, sheet.text)
        sheet.load(tree)
        tests.extend(suite.tests_in(sheet.module))

    if error := runner.attempt(LOADING, load, "Your file prints:"):
        return broken(practice, error_lines(error, sheet.path))
    exercises = [
        examiner.to_do(task) if task.name in empty else examiner.mark(task)
        for task in practice.tasks
    ]
    own_tests = OwnTests(examiner, empty)
    marks = Marks(exercises, own_tests.marks(tests), caught=own_tests.caught())
    if marks.all_pass and (together := examiner.mark_together()).state != PASSES:
        return marks._replace(whole_file=[together])
    return marks
