"""Each chapter's exercises, in the order to write them. Any top-level function can be one."""

import tomllib
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from mlbook.apps.catalog import find_chapter, locate


class Exercise(NamedTuple):
    """A function, given by its dotted path, and a `mistake`: some of its text, and wrong text.

    `tests` is the file in the chapter's folder that marks it. Where the learner is to write a
    test of the function instead, `task` says what to test, and `answer` is one test that would do.
    """

    function: str
    mistake: Sequence[str]
    tests: str = ""
    hint: str = ""
    task: str = ""
    answer: str = ""

    @property
    def name(self) -> str:
        """The name of what the learner writes."""
        name = self.function.rpartition(".")[2]
        return f"test_{name}" if self.task else name

    @property
    def module(self) -> ModuleType:
        return import_module(self.function.rpartition(".")[0])

    @property
    def finished(self) -> Any:
        """The function that we ship."""
        return getattr(self.module, self.function.rpartition(".")[2])


class Practice(NamedTuple):
    """A chapter's functions to write, its test to write, and the other formulas that it teaches."""

    functions: list[Exercise]
    own_tests: list[Exercise]
    formulas: list[Exercise]

    @property
    def exercises(self) -> list[Exercise]:
        return self.functions + self.own_tests

    @property
    def modules(self) -> list[ModuleType]:
        """The files that the worksheet is made from, in the order of their first exercises."""
        return list(dict.fromkeys(exercise.module for exercise in self.functions))


def practice_for(number: str) -> Practice:
    """What a chapter's exercises.toml lists. A tooling chapter has none."""
    path = Path(locate(f"chapters/{find_chapter(number).lesson}/exercises.toml"))
    listed = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return Practice(
        [Exercise(**entry) for entry in listed.get("exercise", [])],
        [Exercise(**listed["own_test"])] if "own_test" in listed else [],
        [Exercise(**entry) for entry in listed.get("formula", [])],
    )
