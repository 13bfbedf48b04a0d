"""What marking a worksheet finds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mlbook.apps.practice.exercises import Practice

PASSES = "passes"
FAILS = "fails"
TO_DO = "to do"
SKIPPED = "skipped"  # a test that was left empty, though its function has been written
BROKEN = "broken"  # the file does not load, so nothing in it could be tried

LOADING = "your file"
TOGETHER = "all together"
WRONG = "This test fails on our code too, so the test is wrong."


class Mark(NamedTuple):
    """How far a function, or a test of the learner's, got."""

    name: str
    state: str
    passed: int = 0
    tests: int = 0
    test: str = ""  # the source of the test that stopped it
    problem: Sequence[str] = ()
    red_on: str = ""  # for a learner's test that is right but red, the function at fault


class Marks(NamedTuple):
    exercises: Sequence[Mark]
    own_tests: Sequence[Mark] = ()
    whole_file: Sequence[Mark] = ()  # LOADING or TOGETHER, if that fails
    caught: Sequence[bool] = ()  # for each planted mistake, whether the learner's tests catch it

    @property
    def every(self) -> list[Mark]:
        return [*self.exercises, *self.own_tests, *self.whole_file]

    @property
    def all_pass(self) -> bool:
        return all(mark.state in (PASSES, SKIPPED) for mark in self.every)

    @property
    def passing(self) -> list[str]:
        """The names of the exercises that pass."""
        return [mark.name for mark in self.exercises if mark.state == PASSES]

    @property
    def written_tests(self) -> list[Mark]:
        return [mark for mark in self.own_tests if mark.state in (PASSES, FAILS)]

    @property
    def is_broken(self) -> bool:
        return self.exercises[0].state == BROKEN

    @property
    def summary(self) -> str:
        """A few words, for a list of the chapters."""
        if self.is_broken:
            return "does not load"
        words = "solved" if self.all_pass else f"{len(self.passing)} of {len(self.exercises)} pass"
        if self.written_tests and self.caught:
            words += f"; your tests catch {sum(self.caught)} of {len(self.caught)}"
        return words

    def only(self, name: str) -> "Marks":
        """The marks of one exercise and of the tests that it turns red. If it passes, of all."""
        exercises = [mark for mark in self.exercises if mark.name == name and mark.state != PASSES]
        tests = [t for t in self.own_tests if t.red_on == name or t.name == f"test_{name}"]
        return Marks(exercises, tests) if exercises else self

    @classmethod
    def from_json(cls, data: Sequence[Any]) -> "Marks":
        """The marks that `json` wrote as nested lists."""
        exercises, own_tests, whole_file = ([Mark(*mark) for mark in part] for part in data[:3])
        return cls(exercises, own_tests, whole_file, data[3])


def broken(practice: Practice, problem: Sequence[str]) -> Marks:
    """The marks of a file that does not load."""
    exercises = [Mark(task.name, BROKEN) for task in practice.tasks]
    whole_file = [Mark(LOADING, FAILS, problem=problem)]
    return Marks(exercises, whole_file=whole_file, caught=[False] * len(practice.mistakes))
