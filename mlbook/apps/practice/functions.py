"""Marking what the learner wrote: by the chapter's tests, and then on random inputs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple

from mlbook.apps.practice import problems
from mlbook.apps.practice.calls import Call, as_test
from mlbook.apps.practice.comparing import alike
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise, Function, Part, Practice
from mlbook.apps.practice.loading import Worksheet
from mlbook.apps.practice.marks import FAILS, PASSES, TO_DO, TOGETHER, Mark
from mlbook.apps.practice.recorder import Recorder
from mlbook.apps.practice.runner import Runner
from mlbook.apps.practice.suite import Test
from mlbook.apps.practice.swap import copy_of, swapped

SIZES = [1] * 10 + [2] * 15 + [3] * 20 + [4] * 20 + [5] * 15 + [6] * 10 + [7, 8, 9, 12, 20] * 2
PASTE = "That test was made from a random input. You can paste it into your file."


class Trial(NamedTuple):
    """A chapter's test, with the functions that it calls and the seconds that it takes on ours."""

    test: Test
    called: set[Function]
    seconds: float

    def marks(self, task: Exercise | Part) -> bool:
        reaches = isinstance(task, Part) or task.function in self.called
        return reaches and self.test.file == task.tests


def tried_on_ours(practice: Practice, test: Test) -> Trial:
    ours = {exercise.function: copy_of(exercise.function) for exercise in practice.exercises}
    start = perf_counter()
    with swapped(ours) as called:
        test.run()
    return Trial(test, called, perf_counter() - start)


def random_calls(exercise: Exercise) -> Iterator[Call]:
    """The same calls every time, smallest first."""
    draw = Draw(exercise.name)
    for size in sorted(SIZES):
        draw.size = size
        yield exercise.inputs(draw)


class Examiner(NamedTuple):
    sheet: Worksheet
    runner: Runner
    trials: Sequence[Trial]

    def to_do(self, task: Exercise | Part) -> Mark:
        """The mark of something that is not written yet, with its first test if that is at hand."""
        trials = self._trials_of(task)
        if not trials:
            return Mark(task.name, TO_DO)
        problem = [f"Your file has no {task.name} yet."] if isinstance(task, Part) else []
        return Mark(task.name, TO_DO, 0, self._count(task), trials[0].test.source, problem)

    def mark(self, task: Exercise | Part) -> Mark:
        self.runner.output.lines = 0
        if isinstance(task, Part):
            return self._by_tests(task.name, self._trials_of(task), {})
        if task.function not in self.sheet.written:
            missing = f"Your file defines no {task.name}. Put it back, or start afresh."
            return Mark(task.name, FAILS, problem=[missing])
        own = {task.function: self.sheet.written[task.function]}
        mark = self._by_tests(task.name, self._trials_of(task), own)
        mark = mark._replace(tests=self._count(task))
        return self._by_random_inputs(task, mark) if mark.state == PASSES else mark

    def mark_together(self) -> Mark:
        """All the tests once more, with none of our functions standing in."""
        trials = [trial for trial in self.trials if trial.called]
        return self._by_tests(TOGETHER, trials, self.sheet.written, is_shown=False)

    def _trials_of(self, task: Exercise | Part) -> list[Trial]:
        return [trial for trial in self.trials if trial.marks(task)]

    def _count(self, task: Exercise | Part) -> int:
        """An exercise's random inputs count as its last test."""
        return len(self._trials_of(task)) + (1 if isinstance(task, Exercise) else 0)

    def _by_tests(
        self,
        name: str,
        trials: Sequence[Trial],
        functions: Mapping[Function, Function],
        is_shown: bool = True,
    ) -> Mark:
        for passed, (test, _, seconds) in enumerate(trials):
            heading = f"Output of {name}, in {test.name}:" if is_shown else ""
            _, problem = self.run(f"{name}: {test.id}", test, functions, heading, seconds)
            if problem:
                return Mark(name, FAILS, passed, len(trials), test.source, problem)
        return Mark(name, PASSES, len(trials), len(trials))

    def run(
        self,
        step: str,
        test: Test,
        functions: Mapping[Function, Function],
        heading: str,
        seconds: float = 0.0,
    ) -> tuple[str, list[str]]:
        """Run a test on the learner's functions. Which was at fault, and what went wrong?"""
        path = self.sheet.path
        recorders = {ours: Recorder(own, path) for ours, own in functions.items()}
        with swapped(recorders):
            error = self.runner.attempt(step, test.run, heading, seconds)
        with self.runner.output.hidden():
            for ours, recorder in recorders.items():
                if problem := recorder.first_problem(ours, passed=not error):
                    return ours.__name__, problem
        return "", problems.error_lines(error, path) if error else []

    def _by_random_inputs(self, exercise: Exercise, mark: Mark) -> Mark:
        own = self.sheet.written[exercise.function]
        for number, call in enumerate(random_calls(exercise)):
            step = f"{exercise.name}: input {number}"
            same_as_ours = partial(_check, call, *_outcome(call))
            with swapped({exercise.function: own}):
                error = self.runner.attempt(step, same_as_ours)
            if error:
                test = as_test(exercise.name, call, vars(self.sheet.module))
                problem = [*self._explain(exercise, step, same_as_ours, error), PASTE]
                return mark._replace(state=FAILS, test=test, problem=problem)
        return mark._replace(passed=mark.tests)

    def _explain(
        self, exercise: Exercise, step: str, again: Any, error: BaseException
    ) -> list[str]:
        """Run a failing input once more, to show its output and find the line that it ends on."""
        path = self.sheet.path
        recorder = Recorder(self.sheet.written[exercise.function], path)
        with swapped({exercise.function: recorder}):
            self.runner.attempt(step, again, f"Output of {exercise.name}, on a random input:")
        if isinstance(error, _DiffersError):
            return [*problems.quoted_line(path, recorder.line), *error.args]
        return problems.error_lines(error, path)


class _DiffersError(Exception):
    """Its arguments are the lines that say how."""


def _outcome(call: Call) -> tuple[Any, list[Any]]:
    """A call's result, and its inputs as it left them."""
    inputs: list[Any] = []
    return call.run(inputs), inputs


def _check(call: Call, expected: Any, our_inputs: list[Any]) -> None:
    got, inputs = _outcome(call)
    if not alike(expected, got):
        raise _DiffersError(*problems.expected_and_got(expected, got))
    for ours, theirs in zip(our_inputs, inputs, strict=True):
        if not alike(ours, theirs):
            raise _DiffersError(*problems.changed_input(theirs))
