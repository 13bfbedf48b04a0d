"""Marking the learner's tests: on our code, on theirs, and on copies with a planted mistake."""

import ast
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from mlbook.apps.practice import problems
from mlbook.apps.practice.exercises import Function, Mistake
from mlbook.apps.practice.functions import Examiner
from mlbook.apps.practice.marks import FAILS, PASSES, SKIPPED, TO_DO, WRONG, Mark
from mlbook.apps.practice.recorder import Recorder
from mlbook.apps.practice.suite import Skipped, Test
from mlbook.apps.practice.swap import copy_of, swapped, with_mistake
from mlbook.apps.practice.worksheet import is_empty


class OwnTests:
    """`empty` holds the names of the functions and tests that are not written yet."""

    def __init__(self, examiner: Examiner, empty: set[str]) -> None:
        self.examiner, self.empty = examiner, empty
        self.sheet, self.runner = examiner.sheet, examiner.runner
        self.right: list[tuple[Test, set[Function]]] = []  # each with the functions that it calls
        functions = [node for node in self.sheet.parse().body if isinstance(node, ast.FunctionDef)]
        self.times_written = Counter(node.name for node in functions if not is_empty(node))

    def marks(self, tests: Sequence[Test]) -> list[Mark]:
        """A mark for each test function, however many cases it has."""
        by_name = groupby(tests, key=lambda test: test.name)
        return [self._mark(name, list(cases)) for name, cases in by_name]

    def _mark(self, name: str, cases: list[Test]) -> Mark:
        if name in self.empty:
            is_next = name.removeprefix("test_") in self.empty
            return Mark(name, TO_DO if is_next else SKIPPED)
        if self.times_written[name] > 1:
            twice = f"Two tests are named {name}, so the first never runs. Rename one."
            return Mark(name, FAILS, problem=[twice])
        self.runner.output.lines = 0
        for passed, test in enumerate(cases):
            failed = Mark(name, FAILS, passed, len(cases), test.source)
            error, problem, called = self._on_ours(test)
            if isinstance(error, Skipped):
                return Mark(name, SKIPPED)
            if problem:
                return failed._replace(problem=problem)
            heading = f"Output of {name}:"
            at_fault, problem = self.examiner.run(test.id, test, self._tried_by(called), heading)
            if problem:
                return failed._replace(problem=problem, red_on=at_fault)
        return Mark(name, PASSES, len(cases), len(cases))

    def _tried_by(self, called: set[Function]) -> dict[Function, Function]:
        """The learner's functions, without any empty helper of the one that a test is about."""
        exercises = self.sheet.practice.exercises
        helpers = [e.function for e in exercises if e.function in called][:-1]
        return {
            ours: own
            for ours, own in self.sheet.written.items()
            if not (ours in helpers and ours.__name__ in self.empty)
        }

    def _on_ours(self, test: Test) -> tuple[BaseException | None, list[str], set[Function]]:
        """The test's error on our functions, what is wrong with the test, and which it calls."""
        exercises, path = self.sheet.practice.exercises, self.sheet.path
        recorders = {e.function: Recorder(copy_of(e.function), "") for e in exercises}
        with swapped(recorders) as called:
            error = self.runner.attempt(f"{test.id} on ours", test.run)
        if not error:
            self.right.append((test, called))
            return None, self._never_called(test, called), called
        if not called:  # then it is about the learner's own helpers, and is just red
            return error, [], called
        outermost = [function for function in recorders if function in called][-1]  # last written
        gives = [
            f"ours      {record.text(outermost.__name__)} gives {problems.brief(record.got)}"
            for record in recorders[outermost].records[-1:]
            if not record.error
        ]
        return error, [WRONG, *problems.error_lines(error, path), *gives], called

    def _never_called(self, test: Test, called: set[Function]) -> list[str]:
        for exercise in self.sheet.practice.exercises:
            if test.name == f"test_{exercise.name}" and exercise.function not in called:
                return [f"This test never calls {exercise.name}, so it cannot turn red."]
        return []

    def caught(self) -> list[bool]:
        """For each planted mistake, whether a test that passes on our code fails on it."""
        mistakes = self.sheet.practice.mistakes
        return [self._catches(function, mistake) for function, mistake in mistakes]

    def _catches(self, function: Function, mistake: Mistake) -> bool:
        tests = [test for test, called in self.right if function in called]
        if not tests:
            return False
        with swapped({function: with_mistake(function, mistake)}):
            for test in tests:
                if self.runner.attempt(f"{test.id} on {function.__name__} {mistake}", test.run):
                    return True
        return False
