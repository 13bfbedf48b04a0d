"""The examiner's verdicts, on tests that are given to it directly."""

import importlib
import inspect
import io
import itertools

import pytest

from mlbook import GroupMedian
from mlbook.algorithms.ch03_tree import Leaf, Node, Split
from mlbook.apps.practice import examiner
from mlbook.apps.practice.calls import Recorder, alike, brief
from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.swap import load_worksheet, swapped
from mlbook.apps.practice.watch import MOST_LINES, Watch
from tests.helpers import table
from tests.practice.worksheets import filled_in, handed_out

PRACTICE = practice_for("08")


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
    for name, function in vars(importlib.import_module(f"tests.ch08.{file[:-3]}")).items()
    if name.startswith("test_")
]


@pytest.fixture
def mark(write, tmp_path):
    """The last mark for an exercise, and all that was printed."""

    def mark(name, code, start=None):
        told, console = [], io.StringIO()
        path = str(write((handed_out("08") if start is None else start) + code, "own.py"))
        with open(tmp_path / "stack", "w") as stack:
            examiner.Examiner(PRACTICE, path, TESTS, Watch(console, stack), told.append).mark(
                [name]
            )
        return told[-1]._replace(problem=" ".join(" ".join(told[-1].problem).split())), console

    return mark


def test_a_swap_reaches_every_caller_and_is_then_undone(write):
    path = write(handed_out("08") + "def median(values): return 7", "own.py")
    own, x = load_worksheet(str(path), PRACTICE)["median"], table(a=[1, 3, None])
    with swapped({PRACTICE.functions[0].finished: own}):
        assert GroupMedian("a", by=[]).fit(x).transform(x)["a"] == [1, 3, 7]
    assert GroupMedian("a", by=[]).fit(x).transform(x)["a"] == [1, 3, 2]


def test_a_worksheets_records_and_default_arguments_are_ours(write):
    code = "def walk(tree, row): return Node(Split('a', 1), Leaf(0, 1), Leaf(1, 1))"
    written = load_worksheet(str(write(handed_out("03") + code, "own.py")), practice_for("03"))
    assert type(written["walk"](None, {})) is Node
    assert written["best_split"].__defaults__[0]("ab", [1, 1]) == 0.5


def test_a_record_with_other_fields_is_told_which_it_needs(write):
    path = write(handed_out("03") + "class Node(NamedTuple):\n    left: int", "own.py")
    with pytest.raises(TypeError, match="Node's fields to be split, left, right, leaf"):
        load_worksheet(str(path), practice_for("03"))


def test_a_field_that_is_left_out_is_not_blamed_for_a_failure():
    split, leaf = Split("a", 1), Leaf("x", 1)
    assert alike(Node(split, leaf, leaf, leaf), Node(split, leaf, leaf))
    assert not alike(Node(split, leaf, leaf, leaf), Node(split, leaf, Leaf("y", 1)))


def test_an_error_is_shown_with_the_learners_line_and_the_input(mark):
    result, _ = mark("median", "def median(values):\n    return values[len(values) / 2]")
    assert (result.state, result.passed) == ("fails", 0)
    assert "return values[len(values) / 2] input median([1, 2, 90])" in result.problem
    assert "expected 2 got TypeError" in result.problem


def test_a_right_answer_that_changes_its_input_fails(mark):
    code = "import statistics\ndef median(v):\n    v.sort()\n    return statistics.median(v)"
    result, _ = mark("median", code)
    assert (result.state, result.passed) == ("fails", 1)
    assert "input median([90, 1, 5]) left as [1, 5, 90]" in result.problem


def test_a_generator_that_changes_its_input_is_told_so():
    def sorts_in_place(values):
        values.sort()
        yield from values

    recorder = Recorder(sorts_in_place, "")
    assert list(recorder([2, 1])) == [1, 2]
    assert recorder.first_difference(sorted, passed=True)[1][1] == "left as   [1, 2]"
    assert recorder.first_difference(sorts_in_place, passed=True) is None


def test_a_call_at_the_top_level_runs_the_learners_function(mark):
    _, console = mark("dummies", "def median(values): return 77\nprint(median([1]))")
    assert console.getvalue() == "Your file prints:\n77\n"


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
    assert "`return` missing" in mark("median", "def median(*_): pass")[0].problem


def test_a_long_value_fits_on_a_line():
    assert len(brief(list(range(1000)))) < 500


def test_output_is_passed_on_up_to_a_limit(mark):
    _, console = mark("median", "def median(*_, **__):\n    for n in range(500): print(n)")
    assert console.getvalue().startswith(
        "Output of median, in test_the_median_of_an_odd_count_is_the_middle_value:\n0"
    )
    assert len(console.getvalue().splitlines()) <= MOST_LINES + 3


@pytest.mark.parametrize(
    ("body", "passed", "words"),
    [
        ("assert fill_by_group([], [], {}, 1)", 0, "ours fill_by_group([], [], {}, 1) gives []"),
        ("assert pytest.approx(1)", 0, "error NameError"),
        ("assert fill_by_group([2], [0], {}, 1) == [2]", 1, "also on the copy with a mistake"),
        ("assert fill_by_group([None], [0], {}, 1) == [1]", 2, ""),
    ],
)
def test_a_learners_test_must_pass_on_ours_and_catch_the_mistake(mark, body, passed, words):
    result, _ = mark("test_fill_by_group", f"def test_fill_by_group():\n    {body}")
    assert (result.passed, result.state == "passes") == (passed, passed == 2)
    assert words in result.problem


def test_functions_are_tried_together_too(mark):
    assert mark(examiner.TOGETHER, "", filled_in("08"))[0].state == "passes"
    assert (
        mark(examiner.TOGETHER, "def median(*_, **__): pass", filled_in("08"))[0].state == "fails"
    )


@pytest.mark.parametrize("code", ["", "from mlbook.algorithms.ch08_preparing import median"])
def test_a_function_that_is_missing_or_only_imported_does_not_pass(mark, code):
    assert "defines no median" in mark("median", code, start="")[0].problem


def test_a_file_that_does_not_load_says_where(mark):
    assert "own.py:1: import numpie" in mark("median", "import numpie", start="")[0].problem
