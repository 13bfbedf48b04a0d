import inspect
from pathlib import Path

import pytest

from mlbook import recall
from mlbook.apps.catalog import CHAPTERS, find_chapter
from mlbook.apps.commands import practice
from mlbook.apps.practice import marking
from mlbook.apps.practice.exercises import exercises_for
from mlbook.apps.practice.marking import first_failure
from mlbook.apps.practice.swap import learners_code
from mlbook.apps.practice.worksheet import unwritten, worksheet

NUMBERS = [chapter.number for chapter in CHAPTERS if chapter.lesson]
FILE = Path("practice/ch11.py")


def handed_out(number):
    return worksheet(find_chapter(number), exercises_for(number))


def solution(number):
    """The worksheet, followed by the real functions and the private helpers that they call."""
    parts = [handed_out(number)]
    for exercise in exercises_for(number):
        private = [n for n in exercise.function.__code__.co_names if n[0] == "_" and n[-1] != "_"]
        parts += [f"from {exercise.module} import {name}" for name in private]
        parts.append(inspect.getsource(exercise.function))
    return "\n".join(parts)


def start_with(text):
    FILE.parent.mkdir()
    FILE.write_text(text, encoding="utf-8")


@pytest.mark.parametrize("number", NUMBERS)
def test_each_worksheet_has_three_to_six_functions_with_only_their_docstrings_left(number):
    exercises, namespace = exercises_for(number), {}
    exec(handed_out(number), namespace)
    assert 3 <= len(exercises) <= 6
    assert unwritten(handed_out(number).encode()) == {exercise.name for exercise in exercises}
    for exercise in exercises:
        assert namespace[exercise.name].__doc__ == exercise.function.__doc__
        assert inspect.signature(namespace[exercise.name]) == inspect.signature(exercise.function)


@pytest.mark.slow
@pytest.mark.parametrize("number", NUMBERS)
def test_each_emptied_function_fails_a_test_and_the_real_ones_pass(write, number):
    names = [exercise.name for exercise in exercises_for(number)]
    for name in names:
        assert "test_" in first_failure(number, write(handed_out(number), "empty.py"), [name])
    assert first_failure(number, write(solution(number), "solved.py"), names) == ""


def test_a_swap_reaches_every_caller_and_is_then_undone(write):

    path = write(
        handed_out("11") + "\ndef recall_of(outcomes): return 7 + precision_of(outcomes)", "own.py"
    )
    with learners_code(str(path), exercises_for("11"), ["recall_of"]):
        assert recall([1], [1]) == 8
    assert recall([1], [1]) == 1


def test_the_first_run_hands_out_the_file_and_names_the_first_function(mlbook):
    words = mlbook("practice", "11", "--hint").words
    assert FILE.read_text(encoding="utf-8") == handed_out("11")
    assert "0 of 5" in words
    assert "test_precision_is_the_share" in words
    assert "Next: write precision_of in practice/ch11.py. Hint: The counts are" in words


def test_a_wrong_function_fails_alone_and_the_file_is_left_as_it_is(mlbook):
    work = handed_out("11").replace("  raise NotImplementedError", "  return 0.5", 1)
    work += inspect.getsource(exercises_for("11")[2].function)
    start_with(work)
    words = mlbook("practice", "11").words
    assert "1 of 5 functions pass. fails precision_of to do recall_of passes f1_of" in words
    assert "assert 0.5 == (3 / 4)" in words
    assert FILE.read_text(encoding="utf-8") == work


def test_when_all_pass_the_lesson_runs_on_the_learners_code(mlbook, monkeypatch):
    monkeypatch.setattr(practice, "first_failure", lambda *_: "")
    start_with(solution("11") + "\ndef recall_of(outcomes): return 0.1234")
    words = mlbook("practice", "11").words
    assert "5 of 5" in words
    assert "mean 0.7677 0.8239 0.1234" in words


def test_starting_again_keeps_the_earlier_work(mlbook, monkeypatch):
    monkeypatch.setattr(practice, "first_failure", lambda *_: "failed")
    start_with("# mine")
    mlbook("practice", "11", "--reset")
    mlbook("practice", "11", "--reset")
    assert FILE.with_name("ch11.old1.py").read_text() == "# mine"
    assert FILE.read_text(encoding="utf-8") == handed_out("11")


def test_a_syntax_error_or_a_tooling_chapter_is_one_line(mlbook):
    start_with("def broken(:")
    assert "line 1" in mlbook("practice", "11").error
    assert "no exercises" in mlbook("practice", "05").error


def test_a_file_that_does_not_load_says_why(write):
    assert "own.py:1: import numpie" in first_failure(
        "11", write("import numpie", "own.py"), ["f1_of"]
    )


def test_an_endless_loop_is_stopped(write, monkeypatch):
    monkeypatch.setattr(marking, "PATIENCE_SECONDS", 0.5)
    assert "never end" in first_failure("11", write("while True: pass", "own.py"), ["f1_of"])
