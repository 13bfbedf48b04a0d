"""The book's own program, written from nothing. tests/titanic/ holds its tests."""

import ast
import inspect
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.worksheet import handed_out
from tests.helpers import DATA, ROOT
from tests.practice.worksheets import marks_of, save
from tests.titanic import solution

PRACTICE = practice_for("08", scratch=True)
SOLUTION = inspect.getsource(solution)


def first_failure(right, wrong):
    assert right in SOLUTION
    marks = marks_of("08", SOLUTION.replace(right, wrong), scratch=True)
    return next(mark for mark in marks.every if mark.state != "passes")


def test_the_file_holds_only_the_to_do_list_with_every_name_to_use():
    tree = ast.parse(handed_out(PRACTICE))
    assert len(tree.body) == 1
    assert [p.name for p in PRACTICE.parts if f"`{p.name}" not in ast.get_docstring(tree)] == []


def test_the_first_run_shows_the_first_red_test_and_its_hint(mlbook):
    words = mlbook("practice", "08", "--scratch", "--hint").words
    assert "for Table is red: def test_a_table_knows_its_columns" in words
    assert "Your file has no Table yet." in words
    assert "Hint: Make `load` a @classmethod" in words
    assert "only chapter 08" in mlbook("practice", "03", "--scratch").error


def test_a_step_that_keeps_what_it_learned_in_itself_fails_the_second_fit():
    right = "return FittedMostFrequent(self.column, most_frequent(known))"
    wrong = "vars(self)['value'] = most_frequent(known); return self\n"
    wrong += (
        "    def transform(self, table): return table.filled(self.column, lambda _: self.value)"
    )
    mark = first_failure(right, wrong)
    assert "even_after_a_second_fit" in mark.test
    assert mark.problem == ["expected  ['S', 'Q']", "got       ['C', 'Q']"]


def test_an_error_shows_the_learners_line():
    line, error = first_failure("float(self.cells[column])", "int(self.cells[column])").problem
    assert line.endswith(": return int(self.cells[column])")
    assert "ValueError" in error


def test_printing_the_answer_is_not_enough():
    mark = first_failure("{found} of {actual.count(1)}", "63 of 81")
    assert mark.problem == ["expected  '34 of 45' in '63 of 81 survivors found\\n'"]


def test_the_learners_own_tests_may_use_the_fixtures_and_are_shown_both_values():
    test = "def test_mine(my, load): assert load('a\\n1\\n').rows[0].number('a') == 2"
    (mark,) = marks_of("08", SOLUTION + test, scratch=True).own_tests
    assert mark.problem[1:] == ["expected  2", "got       1.0"]


def test_the_learners_own_tests_count():
    marks = marks_of("08", SOLUTION + "def test_row(): assert Row({'a': ''}).text('a')", True)
    assert (len(marks.passing), marks.all_pass) == (len(PRACTICE.parts), False)


@pytest.mark.slow
def test_once_solved_it_is_marked_for_a_teacher_and_runs_by_itself(mlbook):
    save("titanic", SOLUTION)
    assert json.loads(mlbook("practice", "--check", "practice/titanic.py").out)["all_pass"]
    command = mlbook("practice", "08", "--scratch").words.partition("by itself: python3 ")[2]
    Path("data").mkdir()
    shutil.copy(DATA / "titanic.csv", "data")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    printed = subprocess.check_output([sys.executable, "-S", *command.split()], env=environment)
    assert b"63 of 81 survivors found" in printed
