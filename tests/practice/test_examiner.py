"""The examiner's verdicts, on tests that are given to it directly."""

import importlib
import inspect
import io
import itertools

import pytest

from mlbook import MeanImputer
from mlbook.apps.practice import examiner
from mlbook.apps.practice.calls import Recorder, brief
from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.swap import load_worksheet, swapped
from mlbook.apps.practice.watch import MOST_LINES, Watch
from tests.helpers import table
from tests.practice.worksheets import filled_in, handed_out

PRACTICE = practice_for("02")


def as_test(file, function):
    def run():
        try:
            function()
        except Exception as error:
            return error

    return examiner.Test(file, function.__name__, inspect.getsource(function), run)


TESTS = [
    as_test(file, function)
    for file in dict.fromkeys(exercise.tests for exercise in PRACTICE.functions)
    for name, function in vars(importlib.import_module(f"tests.ch02.{file[:-3]}")).items()
    if name.startswith("test_")
]


@pytest.fixture
def mark(write, tmp_path):
    """The last mark for an exercise, and all that was printed."""

    def mark(name, code, start=None):
        told, console = [], io.StringIO()
        path = str(write((handed_out("02") if start is None else start) + code, "own.py"))
        with open(tmp_path / "stack", "w") as stack:
            examiner.Examiner(PRACTICE, path, TESTS, Watch(console, stack), told.append).mark(
                [name]
            )
        return told[-1]._replace(problem=" ".join(" ".join(told[-1].problem).split())), console

    return mark


def test_a_swap_reaches_every_caller_and_is_then_undone(write):
    path = write(handed_out("02") + "def mean_of_known(cells): return 7", "own.py")
    own, x = load_worksheet(str(path), PRACTICE)["mean_of_known"], table(a=[1, 3])
    with swapped({PRACTICE.functions[1].finished: own}):
        assert MeanImputer().fit(x).values == {"a": 7}
    assert MeanImputer().fit(x).values == {"a": 2}


def test_an_error_is_shown_with_the_learners_line_and_the_input(mark):
    result, _ = mark(
        "mean_of_known", "def mean_of_known(cells):\n    return sum(cells) / len(cells)"
    )
    assert (result.state, result.passed, result.tests) == ("fails", 2, 4)
    assert "return sum(cells) / len(cells) input mean_of_known([1, None, 5])" in result.problem
    assert "expected 3.0 got TypeError" in result.problem


def test_the_input_is_shown_as_it_was_before_the_learner_changed_it(mark):
    result, _ = mark(
        "fill_blanks", "def fill_blanks(cells, value):\n    cells.clear()\n    return cells"
    )
    assert "input fill_blanks([None], 2) expected [2] got []" in result.problem


def test_a_generator_is_compared_by_what_it_yields():
    def squares(n):
        return (i * i for i in range(n))

    recorder = Recorder(lambda n: (i + i for i in range(n)), "")
    assert list(recorder(2)) == [0, 2]
    assert recorder.first_difference(squares)[1][1:] == ["expected  [0, 1]", "got       [0, 2]"]


def test_an_error_inside_an_endless_generator_is_shown_with_its_line():
    def broken():
        yield 0
        yield 1 / 0

    recorder = Recorder(broken, __file__)
    with pytest.raises(ZeroDivisionError):
        list(recorder())
    line, told = recorder.first_difference(itertools.count)
    assert line == broken.__code__.co_firstlineno + 2
    assert told[1:] == ["expected  [0, 1]", "got       ZeroDivisionError: division by zero"]


def test_a_generator_given_as_input_is_not_used_up():
    recorder = Recorder(max, "")
    assert recorder(n for n in [1, 2]) == 2
    assert recorder.first_difference(sum)[1] == ["input     sum(...)", "expected  3", "got       2"]


def test_a_missing_return_is_pointed_out(mark):
    assert "`return` missing" in mark("fill_blanks", "def fill_blanks(*_): pass")[0].problem


def test_long_values_and_tables_fit_on_a_line():
    class Group:
        def __init__(self, rows):
            self.rows, self.size = rows, len(rows)

    assert brief([Group([1, 2])]) == "[Group(rows=[1, 2])]"
    assert len(brief(list(range(1000)))) < 500
    assert brief(table(a=[1, None])) == "Table({'a': [1, None]})"


def test_output_is_passed_on_up_to_a_limit(mark):
    _, console = mark("holdout", "def holdout(*_, **__):\n    for n in range(500): print(n)")
    assert console.getvalue().startswith(
        "Output of holdout, in test_a_fifth_of_ten_rows_is_two:\n0"
    )
    assert len(console.getvalue().splitlines()) <= MOST_LINES + 3


@pytest.mark.parametrize(
    ("body", "passed", "words"),
    [
        ("assert fill_blanks([None], 1) == [2]", 0, "ours fill_blanks([None], 1) gives [1]"),
        ("assert pytest.approx(1)", 0, "error NameError"),
        ("assert fill_blanks([None], 1) == [1]", 1, "also on the copy with a mistake"),
        ("assert fill_blanks([-3], 1) == [-3]", 2, ""),
    ],
)
def test_a_learners_test_must_pass_on_ours_and_catch_the_mistake(mark, body, passed, words):
    result, _ = mark("test_fill_blanks", f"def test_fill_blanks():\n    {body}")
    assert (result.passed, result.state == "passes") == (passed, passed == 2)
    assert words in result.problem


def test_functions_are_tried_together_too(mark):
    assert mark(examiner.TOGETHER, "", filled_in("02"))[0].state == "passes"
    assert (
        mark(examiner.TOGETHER, "def holdout(*_, **__): pass", filled_in("02"))[0].state == "fails"
    )


@pytest.mark.parametrize("code", ["", "from mlbook import holdout"])
def test_a_function_that_is_missing_or_only_imported_does_not_pass(mark, code):
    assert "defines no holdout" in mark("holdout", code, start="")[0].problem


def test_a_file_that_does_not_load_says_where(mark):
    assert "own.py:1: import numpie" in mark("holdout", "import numpie", start="")[0].problem
