"""What holds for every chapter's exercises, and for every formula that a chapter teaches."""

import inspect
import warnings
from contextlib import suppress
from functools import cache
from typing import TypeVar, get_origin

import pytest

from mlbook import MlbookError
from mlbook.apps.catalog import CHAPTERS, find_chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import Rows, Words
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.marking import _examine, mark_worksheet
from mlbook.apps.practice.swap import swapped, with_mistake
from mlbook.apps.practice.worksheet import unwritten
from tests.practice.worksheets import filled_in, handed_out

NUMBERS = [chapter.number for chapter in CHAPTERS if chapter.lesson]
each_chapter = pytest.mark.parametrize("number", NUMBERS, ids=lambda number: f"ch{number}")
FORMULAS = [
    pytest.param(number, exercise, id=f"ch{number}-{exercise.name}")
    for number in NUMBERS
    for exercise in practice_for(number).functions + practice_for(number).formulas
]


@each_chapter
def test_the_worksheet_has_each_signature_and_docstring_and_nothing_written(number):
    practice, namespace = practice_for(number), {"__name__": "worksheet"}
    exec(handed_out(number), namespace)
    assert len(practice.functions) >= 3
    assert len(practice.own_tests) == 1
    assert sorted(unwritten(handed_out(number).encode())) == sorted(
        exercise.name for exercise in practice.exercises
    )
    for exercise in practice.functions:
        assert exercise.hint
        assert namespace[exercise.name].__doc__ == exercise.finished.__doc__
        given = inspect.signature(namespace[exercise.name]).parameters
        assert list(given) == list(inspect.signature(exercise.finished).parameters)


@each_chapter
def test_no_name_has_two_meanings_in_the_files_that_share_a_worksheet(number):
    meanings = {}
    for module in practice_for(number).modules:
        for name, value in vars(module).items():
            if not (name.startswith("__") or get_origin(value) or isinstance(value, TypeVar)):
                assert meanings.setdefault(name, value) == value, f"rename {name} in {module}"


@pytest.mark.slow
@each_chapter
def test_our_own_answers_pass_and_each_function_has_two_tests_or_more(write, number):
    marks = mark_worksheet(number, practice_for(number), write(filled_in(number), "own.py"))
    assert [mark for mark in marks if mark.state != "passes" or mark.tests < 2] == []


@pytest.mark.slow
@each_chapter
def test_an_empty_answer_fails_its_first_test(write, number):
    names = [exercise.name for exercise in practice_for(number).exercises]
    marks = _examine(number, write(handed_out(number), "own.py"), names, quiet=True)
    assert [(n, marks[n].state, marks[n].passed) for n in names] == [(n, "fails", 0) for n in names]


@pytest.mark.slow
@each_chapter
def test_a_plausibly_wrong_answer_fails_and_is_shown_its_line(write, number):
    practice = practice_for(number)
    marks = mark_worksheet(number, practice, write(filled_in(number, mistaken=True), "own.py"))
    assert {mark.name: mark.state for mark in marks} == {
        e.name: "fails" for e in practice.exercises
    }
    functions = marks[: len(practice.functions)]
    assert [mark for mark in functions if "own.py:" not in " ".join(mark.problem)] == []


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
@pytest.mark.parametrize(("number", "exercise"), FORMULAS)
def test_a_wrong_formula_changes_what_the_lesson_prints(printed, monkeypatch, number, exercise):
    monkeypatch.setenv("MLBOOK_FAST", "0")
    run, right = printed
    blocks, wrong = [], with_mistake(exercise)
    expected = right(number)

    def stop_at_the_first_difference(block):
        blocks.append(block)
        if blocks != expected[: len(blocks)]:
            raise DiffersError

    with swapped({exercise.finished: wrong}), suppress(DiffersError, MlbookError):
        run(number, stop_at_the_first_difference)
    assert blocks != expected
