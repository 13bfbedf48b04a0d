"""Runs a chapter's tests on some of the learner's functions, and writes down the first failure.

Practice mode starts this as a process of its own, since a learner's code may never end.
"""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from os.path import relpath
from pathlib import Path
from textwrap import shorten
from traceback import extract_tb
from typing import Any

import pytest

from mlbook.apps.catalog import locate
from mlbook.apps.practice.exercises import exercises_for
from mlbook.apps.practice.swap import learners_code


class Plugin:
    """Its methods are pytest's hooks."""

    def __init__(self, number: str, path: str, names: Sequence[str]) -> None:
        self.number, self.path, self.names = number, path, names
        self.swapped = ExitStack()
        self.failure = ""

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        """Tests that call the function by name go first: theirs are the plainest failures."""
        items.sort(key=lambda item: set(self.names).isdisjoint(item.function.__code__.co_names))

    def pytest_runtestloop(self) -> bool | None:
        """Swap only now, so that importing the tests used the finished code."""
        try:
            self.swapped.enter_context(
                learners_code(self.path, exercises_for(self.number), self.names)
            )
        except Exception as error:
            self.failure = self._describe("Your file could not be loaded", error, {self.path})
            return True  # no test runs
        return None

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        self.failure = self._describe(node.nodeid, call.excinfo.value, {self.path, str(node.path)})

    def _describe(self, title: str, error: BaseException, files: set[str]) -> str:
        """The last line reached in the test and in the learner's file, and the error."""
        frames = {f.filename: f for f in extract_tb(error.__traceback__) if f.filename in files}
        lines = [f"{relpath(f.filename)}:{f.lineno}: {f.line}" for f in frames.values()]
        message = f"{type(error).__name__}: {error}".strip(": ").splitlines()[:3]
        shown = [shorten(line, 200) for line in lines + message if line.strip()]
        return "\n  ".join([title, *shown])


def run_tests(number: str, path: str, names: Sequence[str]) -> str:
    """The first failure, or "" if every test passes."""
    plugin = Plugin(number, path, names)
    options = ["-x", "-m", "not lesson and not slow", "-p", "no:cacheprovider"]
    with plugin.swapped:
        status = pytest.main([locate(f"tests/ch{number}"), *options], [plugin])
    return plugin.failure or (f"pytest stopped with status {int(status)}" if status else "")


if __name__ == "__main__":
    result, number, path, *names = sys.argv[1:]
    Path(result).write_text(run_tests(number, path, names), encoding="utf-8")
