"""Marking each of the learner's functions by its tests, one test at a time.

This runs in a process of its own, since the learner's code may never end. Before each test it
tells where it is, so that what it told last is right even if that test is the end of it.
"""

import io
import linecache
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, NamedTuple

from mlbook.apps.practice.calls import Recorder, brief, last_line
from mlbook.apps.practice.exercises import Exercise, Practice
from mlbook.apps.practice.swap import Function, copy_of, load_worksheet, swapped, with_mistake
from mlbook.apps.practice.watch import Watch

PATIENCE_SECONDS = 3.0  # for each test, beyond twenty times what the finished code takes
LOADING = "your file"
TOGETHER = "all together"


class Mark(NamedTuple):
    """How far one function got. `test` is the source of the test that stopped it."""

    name: str
    state: str  # "passes", "fails", "to do" or, until its test ends, "running"
    passed: int = 0
    tests: int = 0
    test: str = ""
    problem: Sequence[str] = ()


class Test(NamedTuple):
    """One of a chapter's tests. `run` returns the error that made it fail, or None."""

    file: str
    name: str
    source: str
    run: Callable[[], BaseException | None]


@dataclass
class Examiner:
    practice: Practice
    path: str
    tests: Sequence[Test]
    watch: Watch
    tell: Callable[[Mark], None]
    written: Mapping[str, Function] = field(default_factory=dict)

    def mark(self, names: Sequence[str]) -> None:
        """Load the learner's file, and mark the exercises of these names, or TOGETHER."""
        self.tell(Mark(LOADING, "running"))
        try:
            with self.watch.over("Your file prints:", PATIENCE_SECONDS):
                self.written = load_worksheet(self.path, self.practice)
        except (Exception, SystemExit) as error:
            self.tell(Mark(LOADING, "fails", problem=self._describe(error)))
            return
        self.tell(Mark(LOADING, "passes"))
        exercises = {exercise.name: exercise for exercise in self.practice.exercises}
        for name in names:
            self.watch.lines = 0
            self.tell(Mark(name, "running"))
            if name == TOGETHER:
                self.tell(self._mark_functions(name, self.practice.functions))
            elif name not in self.written:
                missing = f"Your file defines no {name}. Put it back, or start afresh with RESET=1."
                self.tell(Mark(name, "fails", problem=[missing]))
            elif exercises[name].task:
                self.tell(self._mark_own_test(exercises[name]))
            else:
                self.tell(self._mark_functions(name, [exercises[name]]))

    def _mark_functions(self, name: str, exercises: Sequence[Exercise]) -> Mark:
        tests = self._tests_that_reach(exercises)
        for passed, (test, seconds) in enumerate(tests):
            mark = Mark(name, "running", passed, len(tests), test.source)
            self.tell(mark)
            recorders = {e.finished: Recorder(self.written[e.name], self.path) for e in exercises}
            heading = f"Output of {name}, in {test.name}:"
            with swapped(recorders), self.watch.over(heading, PATIENCE_SECONDS + 20 * seconds):
                error = test.run()
            if problem := self._describe(error, recorders):
                return mark._replace(state="fails", problem=problem)
        return Mark(name, "passes", len(tests), len(tests))

    def _tests_that_reach(self, exercises: Sequence[Exercise]) -> list[tuple[Test, float]]:
        """The tests in the exercises' files that call any of them, each with the time it takes."""
        found = []
        for test in self.tests:
            if test.file in {exercise.tests for exercise in exercises}:
                spies = {e.finished: Recorder(copy_of(e.finished), "") for e in exercises}
                start = perf_counter()
                with swapped(spies):
                    test.run()
                if any(spy.calls for spy in spies.values()):
                    found.append((test, perf_counter() - start))
        return found

    def _mark_own_test(self, exercise: Exercise) -> Mark:
        name, tested = exercise.name, exercise.finished.__name__
        ours = Recorder(copy_of(exercise.finished), "")
        if error := self._run_own_test(name, {exercise.finished: ours}):
            if not isinstance(error, AssertionError):
                return Mark(name, "fails", 0, 2, problem=self._describe(error))
            verdict = f"Your test fails on our {tested}, which is right. For floats, use approx."
            gave = [f"ours      {c.text(tested)} gives {brief(c.got)}" for c in ours.calls[-1:]]
            line = quoted_line(self.path, last_line(error, self.path))
            return Mark(name, "fails", 0, 2, problem=[verdict, *line, *gave])
        if not self._run_own_test(name, {exercise.finished: with_mistake(exercise)}, mistaken=True):
            verdict = f"Your test passes on our {tested}, but also on the copy with a mistake."
            advice = f"Use `assert` on what {tested} gives, for an example that is less simple."
            return Mark(name, "fails", 1, 2, problem=[verdict, advice])
        return Mark(name, "passes", 2, 2)

    def _run_own_test(
        self, name: str, stand_ins: Mapping[Any, Function], mistaken: bool = False
    ) -> BaseException | None:
        heading = f"Output of {name}{', on the copy with a mistake' if mistaken else ''}:"
        try:
            with swapped(stand_ins), self.watch.over(heading, PATIENCE_SECONDS):
                self.written[name]()
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # the failure of `pytest.raises` is no Exception
            return error
        return None

    def _describe(
        self, error: BaseException | None, recorders: Mapping[Any, Recorder] | None = None
    ) -> list[str]:
        """The learner's line, and what went wrong there, if anything did."""
        line = last_line(error, self.path) if error else None
        for finished, recorder in (recorders or {}).items():
            with redirect_stdout(io.StringIO()):
                if difference := recorder.first_difference(finished, passed=not error):
                    return [*quoted_line(self.path, difference[0]), *difference[1]]
            line = line or recorder.line
        return [*quoted_line(self.path, line), f"error     {brief(error)}"] if error else []


def quoted_line(path: str, line: int | None) -> list[str]:
    """A line of the learner's file with its place, or nothing if none is known."""
    linecache.checkcache(path)
    return [f"{path}:{line}: {linecache.getline(path, line).strip()}"] if line else []
