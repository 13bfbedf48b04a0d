"""The marks as a learner reads them: how far they have got, one red test, and what to do next."""

from collections.abc import Sequence
from textwrap import indent

from mlbook.apps.practice.exercises import Practice
from mlbook.apps.practice.marks import FAILS, TO_DO, WRONG, Mark, Marks
from mlbook.apps.practice.swap import source_with_mistake
from mlbook.support.display import counted, show


def feedback(practice: Practice, marks: Marks, path: str, hint: str | None, about: str = "") -> str:
    """`hint` says how to ask for a hint. If it is None, the hint has been asked for.

    The next step is in the exercise that it is `about`, unless that passes.
    """
    if marks.is_broken:
        advice = f"Next: mend {path} so that it runs. Until then, nothing in it can be marked."
        paragraphs = [_problem(marks.whole_file[0]), advice]
    elif marks.all_pass:
        paragraphs = [*_progress(practice, marks), *_when_solved(practice, marks, hint)]
    else:
        paragraphs = [*_progress(practice, marks), *_next(practice, marks.only(about), path, hint)]
    return "\n\n".join(paragraph for paragraph in paragraphs if paragraph)


def _progress(practice: Practice, marks: Marks) -> list[str]:
    done = f"{len(marks.passing)} of {len(marks.exercises)} exercises pass."
    paragraphs = [f"{practice.chapter.heading}\n{done}", _listed(marks.exercises)]
    if marks.own_tests:
        paragraphs += ["Your tests:\n" + _listed(marks.own_tests)]
    if marks.written_tests and marks.caught:
        paragraphs += [
            f"Your tests catch {sum(marks.caught)} of {len(marks.caught)} planted mistakes."
        ]
    return paragraphs


def _listed(marks: Sequence[Mark]) -> str:
    lines = []
    for mark in marks:
        is_begun = mark.state == FAILS and mark.tests > 1
        tests = f" ({mark.passed} of {counted(mark.tests, 'test')})" if is_begun else ""
        lines.append(f"  {mark.state:7} {mark.name}{tests}")
    return "\n".join(lines)


def _next(practice: Practice, marks: Marks, path: str, hint: str | None) -> list[str]:
    """Whatever is red comes before whatever is empty, and a test before its function."""
    empty = [mark.name for mark in marks.exercises if mark.state == TO_DO]
    red_tests = [mark for mark in marks.own_tests if mark.state == FAILS]

    def advise(verb: str, name: str) -> str:
        hints = {task.name: task.hint for task in practice.tasks}
        return f"Next: {verb} {name} in {path}.\n{hint or f'Hint: {hints[name]}'}"

    for test in red_tests:
        if not test.red_on:
            at_fault = test.name if WRONG in test.problem else f"{test.name}, or what it tests,"
            return [*_own_red_test(test), f"Next: mend {at_fault} in {path}."]
        if test.red_on not in empty:
            return [*_own_red_test(test), advise("mend", test.red_on)]
    for mark in marks.exercises:
        if mark.state == FAILS:
            return [*_red_test(mark), advise("mend", mark.name)]
    for test in red_tests:
        good = f"Your {test.name} is red, as it should be: {test.red_on} is not written yet."
        return [f"{good} It passes on our code.", advise("write", test.red_on)]
    for mark in marks.whole_file:
        advice = f"Next: each function in {path} passes alone; make them work with each other."
        return [*_red_test(mark), advice]
    (mark,) = [mark for mark in marks.exercises if mark.name == empty[0]]
    if f"test_{mark.name}" in [test.name for test in marks.own_tests if test.state == TO_DO]:
        return [_ask_for_test(practice, mark, path, hint)]
    return [*_red_test(mark), advise("write", mark.name)]


def _ask_for_test(practice: Practice, mark: Mark, path: str, hint: str | None) -> str:
    (task,) = [exercise.test_first for exercise in practice.exercises if exercise.name == mark.name]
    example = f"Hint: here is the chapter's first test of it.\n\n{indent(mark.test, '  ').rstrip()}"
    lines = [f"Next: write test_{mark.name} in {path}, before {mark.name}, and see it red.", task]
    return "\n".join(line for line in [*lines, hint or example] if line)


def _red_test(mark: Mark) -> list[str]:
    if not mark.test:
        return [_problem(mark)]
    heading = f"Test {mark.passed + 1} of {mark.tests} for {mark.name} is red:"
    return [heading, indent(mark.test, "  ").rstrip(), _problem(mark)]


def _own_red_test(test: Mark) -> list[str]:
    source = "\n".join(show(line) for line in test.test.expandtabs(4).splitlines())
    return [f"Your {test.name} is red:", indent(source, "  "), _problem(test)]


def _problem(mark: Mark) -> str:
    return "\n".join(f"  {show(line)}" for line in mark.problem)


def _when_solved(practice: Practice, marks: Marks, hint: str | None) -> list[str]:
    """All that is left is to catch more of the planted mistakes."""
    planted = zip(practice.mistakes, marks.caught, strict=True)
    missed = [mistake for mistake, is_caught in planted if not is_caught]
    if not missed:
        return ["All pass."]
    function, mistake = missed[0]
    advice = f"All pass. To go further, write a test that catches a mistake in {function.__name__}."
    if hint:
        return [f"{advice}\n{hint}"]
    copy = indent(source_with_mistake(function, mistake), "  ").rstrip()
    return [f"{advice}\nHint: find an example that this copy gets wrong.", copy]
