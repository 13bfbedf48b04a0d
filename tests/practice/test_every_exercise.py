"""What holds for every chapter's exercises, and for every formula that a chapter teaches."""

import ast
import inspect
import warnings
from contextlib import suppress
from functools import cache
from typing import TypeVar, get_origin

import pytest

from mlbook import MlbookError
from mlbook.apps.catalog import CHAPTERS, find_chapter, import_from_chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import Rows, Words
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.practice.calls import as_test
from mlbook.apps.practice.exercises import Formula, practice_for
from mlbook.apps.practice.functions import random_calls
from mlbook.apps.practice.swap import swapped, with_mistake
from mlbook.apps.practice.worksheet import unwritten
from tests.practice.worksheets import filled_in, handed_out, marks_of

NUMBERS = [chapter.number for chapter in CHAPTERS if chapter.lesson]
each_chapter = pytest.mark.parametrize("number", NUMBERS, ids=lambda number: f"ch{number}")


def formulas(number):
    listed = import_from_chapter(find_chapter(number), "exercises")
    asked = [Formula(exercise.function, exercise.mistakes[0]) for exercise in listed.EXERCISES]
    return asked + getattr(listed, "FORMULAS", [])


FORMULAS = [
    pytest.param(number, formula, id=f"ch{number}-{formula.function.__name__}")
    for number in NUMBERS
    for formula in formulas(number)
]


@each_chapter
def test_the_worksheet_has_each_signature_and_docstring_and_nothing_written(number):
    practice, namespace = practice_for(number), {"__name__": "worksheet"}
    exec(handed_out(number), namespace)
    names = {exercise.name for exercise in practice.exercises}
    tests = {f"test_{exercise.name}" for exercise in practice.exercises if exercise.test_first}
    assert tests
    assert unwritten(practice, ast.parse(handed_out(number))) == names | tests
    for exercise in practice.exercises:
        assert namespace[exercise.name].__doc__ == exercise.function.__doc__
        given = inspect.signature(namespace[exercise.name]).parameters
        assert list(given) == list(inspect.signature(exercise.function).parameters)
        assert set(exercise.may_ignore) <= set(given)


@each_chapter
def test_no_name_has_two_meanings_in_the_files_that_share_a_worksheet(number):
    meanings = {}
    for module in practice_for(number).modules:
        for name, value in vars(module).items():
            if not (name.startswith("__") or get_origin(value) or isinstance(value, TypeVar)):
                assert meanings.setdefault(name, value) == value, f"rename {name} in {module}"


@each_chapter
def test_our_own_answers_pass_and_each_function_has_two_tests_or_more(number):
    marks = marks_of(number, filled_in(number))
    assert [mark for mark in marks.exercises if mark.state != "passes" or mark.tests < 3] == []
    assert marks.all_pass


@pytest.mark.slow
@each_chapter
def test_random_inputs_pasted_in_as_tests_pass_and_catch_every_planted_mistake(number):
    pasted = [filled_in(number)]
    for exercise in practice_for(number).exercises:
        tests = [as_test(f"{exercise.name}_{i}", c) for i, c in enumerate(random_calls(exercise))]
        assert len({test.partition("\n")[2] for test in tests}) >= 15, exercise.name
        pasted += tests[::4]
    marks = marks_of(number, "\n".join(pasted))
    assert [mark for mark in marks.written_tests if mark.state != "passes"] == []
    planted = zip(practice_for(number).mistakes, marks.caught, strict=True)
    assert [mistake for mistake, is_caught in planted if not is_caught] == []


@pytest.mark.slow
@each_chapter
def test_an_answer_that_does_nothing_fails_its_first_test(number):
    marks = marks_of(number, handed_out(number).replace("raise NotImplementedError", "1 / 0"))
    assert [mark for mark in marks.exercises if (mark.state, mark.passed) != ("fails", 0)] == []


@pytest.mark.slow
@each_chapter
def test_a_plausibly_wrong_answer_fails_a_test_of_the_chapter_and_is_shown_its_line(number):
    for mark in marks_of(number, filled_in(number, mistaken=True)).exercises:
        assert mark.passed < mark.tests - 1, mark
        assert "own.py:" in mark.problem[0], mark


@pytest.mark.slow
@each_chapter
def test_an_answer_may_ignore_the_arguments_that_are_there_for_quick_steps(number):
    answers = [filled_in(number)]
    for exercise in practice_for(number).exercises:
        heading, docstring, body = inspect.getsource(exercise.function).split('"""', 2)
        given = inspect.signature(exercise.function).parameters
        for name in exercise.may_ignore:
            default = f"{given[name].default.__module__}:{given[name].default.__name__}"
            body = f"\n    {name} = __import__('pkgutil').resolve_name({default!r}){body}"
        answers.append('"""'.join([heading, docstring, body]))
    assert marks_of(number, "\n".join(answers)).all_pass


class DiffersError(Exception):
    pass


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Runs a lesson, passing on each block that the console shows."""
    folder = tmp_path_factory.mktemp("lessons")

    def run(number, emit):
        options = Options(out=str(folder), reduced=True)
        with warnings.catch_warnings(action="ignore"):
            run_chapter(
                find_chapter(number), options, lambda b: isinstance(b, Words | Rows) and emit(b)
            )

    @cache
    def right(number):
        blocks = []
        run(number, blocks.append)
        return blocks

    return run, right


@pytest.mark.slow
@pytest.mark.parametrize(("number", "formula"), FORMULAS)
def test_a_wrong_formula_changes_what_the_lesson_prints(printed, monkeypatch, number, formula):
    monkeypatch.setenv("MLBOOK_FAST", "0")
    run, right = printed
    blocks, wrong = [], with_mistake(*formula)
    expected = right(number)

    def stop_at_the_first_difference(block):
        blocks.append(block)
        if blocks != expected[: len(blocks)]:
            raise DiffersError

    with swapped({formula.function: wrong}), suppress(DiffersError, MlbookError):
        run(number, stop_at_the_first_difference)
    assert blocks != expected
