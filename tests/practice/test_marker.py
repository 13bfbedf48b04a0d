"""The marker's verdicts on a learner's functions, in this process."""

import io
import sys
import warnings
from pathlib import Path

import pytest

from mlbook.algorithms.ch03_tree import Node
from mlbook.apps.practice.output import MOST_LINES
from tests.practice.worksheets import filled_in, handed_out, marks_of

MEDIAN = """
def median(values):
    ordered = sorted(values)
    middle = len(ordered) // 2
    return ordered[middle] if len(ordered) % 2 else (ordered[middle - 1] + ordered[middle]) / 2
"""
ROUNDED_MEDIAN = "import statistics\ndef median(v): return round(statistics.median(v), 1)"


def mark_of(name, code, number="08", **options):
    """The mark of this name, with its problem as one line."""
    marks = marks_of(number, handed_out(number) + code, **options)
    (mark,) = [mark for mark in marks.every if mark.name == name]
    return mark._replace(problem=" ".join(" ".join(mark.problem).split()))


def printed_by(code, **options):
    console = io.StringIO()
    marks_of("08", handed_out("08") + code, console=console, **options)
    return console.getvalue()


def test_an_error_is_shown_with_the_learners_line_and_the_input():
    mark = mark_of("median", "def median(values):\n    return values[len(values) / 2]")
    assert (mark.state, mark.passed) == ("fails", 0)
    assert "return values[len(values) / 2] input median([1, 2, 90])" in mark.problem
    assert "expected 2 got TypeError" in mark.problem


def test_a_missing_return_is_pointed_out():
    assert "`return` missing" in mark_of("median", "def median(values): pass").problem


def test_a_right_answer_that_changes_its_input_fails():
    code = "import statistics\ndef median(v):\n    v.sort()\n    return statistics.median(v)"
    mark = mark_of("median", code)
    assert (mark.state, mark.passed) == ("fails", 1)
    assert "input median([90, 1, 5]) left as [1, 5, 90]" in mark.problem


def test_an_answer_that_the_chapters_tests_miss_fails_on_a_small_random_input():
    mark = mark_of("median", ROUNDED_MEDIAN)
    assert (mark.state, mark.passed) == ("fails", mark.tests - 1)
    assert "def median(v): return round" in mark.problem
    given = mark.test.partition("median([")[2].partition("]")[0]
    assert given.count(",") <= 1


def test_that_input_comes_as_a_test_which_is_red_when_pasted_and_green_once_mended():
    test = mark_of("median", ROUNDED_MEDIAN).test
    assert mark_of("test_median_example_1", f"{ROUNDED_MEDIAN}\n{test}").red_on == "median"
    assert mark_of("test_median_example_1", MEDIAN + test).state == "passes"


def test_a_second_test_to_paste_has_a_name_of_its_own():
    code = f"{ROUNDED_MEDIAN}\ndef test_median_example_1(): assert median([1]) == 1"
    assert "def test_median_example_2()" in mark_of("median", code).test


def test_an_input_that_is_changed_only_in_a_random_case_is_noticed():
    code = MEDIAN.replace(
        "    ordered =",
        "    if min(values) < 0 and type(values) is list: values.sort()\n    ordered =",
    )
    assert "Work on a copy" in mark_of("median", code).problem


def test_endless_recursion_is_named_with_its_line_and_the_first_input():
    code = "def grow(examples, find_split, make_leaf, max_depth=inf):\n"
    code += "    leaf = make_leaf(examples)\n    return grow(examples, find_split, make_leaf)"
    problem = mark_of("grow", code, "03").problem
    assert ": return grow(examples, find_split, make_leaf) input grow([Example(" in problem
    assert "got RecursionError" in problem


def test_a_wrong_tree_is_shown_where_it_differs():
    code = filled_in("03").replace(
        "Node(split, left_tree, right_tree", "Node(split, left_tree, leaf"
    )
    problem = mark_of("grow", code, "03").problem
    assert "differs at result.right.value expected 'y' got 'x'" in problem


def test_a_split_without_its_gain_is_shown_input_expected_and_got():
    code = filled_in("03").replace(", gain=cost(everyone) - lowest", "")
    problem = mark_of("best_split", code, "03").problem
    assert "input best_split([Example(" in problem
    assert "gain=1.5) got Split(column='a', threshold=1.5, gain=0.0)" in problem


def test_swapping_a_generator_raises_no_warning():
    with warnings.catch_warnings(action="error"):
        console = io.StringIO()
        assert marks_of("03", filled_in("03"), console=console).all_pass
    assert console.getvalue() == ""


def test_a_file_runs_as_python_would_run_it():
    opening = "from __future__ import annotations\nimport os\nHERE = os.path.dirname(__file__)\n"
    opening += "def helper(x: Later) -> Later: return x\nclass Later: pass\n"
    assert marks_of("08", opening + filled_in("08")).all_pass


def test_a_call_at_the_top_level_runs_the_learners_function():
    printed = printed_by("def median(values): return 77\nprint(median([1]))")
    assert printed == "Your file prints:\n77\n"


def test_output_is_passed_on_up_to_a_limit():
    printed = printed_by("def median(values):\n    print('\\n'.join(map(str, range(500))))")
    assert printed.startswith("Output of median, in test_the_median_of_an_odd_count_is")
    assert len(printed.splitlines()) <= MOST_LINES + 3


def test_of_the_random_inputs_only_the_one_that_fails_shows_its_output():
    printed = printed_by(ROUNDED_MEDIAN.replace("return", "print(v); return"))
    assert len(printed.partition("on a random input:\n")[2].splitlines()) == 1


def test_a_records_new_methods_work_and_are_gone_afterwards():
    code = "class Node(NamedTuple):\n    split: Split\n    left: Any\n    right: Any\n"
    code += (
        "    def child(self, row): return self.left if self.split.goes_left(row) else self.right\n"
    )
    code += (
        "def walk(tree, row): return tree if isinstance(tree, Leaf) else walk(tree.child(row), row)"
    )
    assert mark_of("walk", code, "03").state == "passes"
    assert not hasattr(Node, "child")
    assert "worksheet" not in sys.modules


def test_a_record_with_other_fields_is_told_which_it_needs():
    mark = mark_of("your file", "class Node(NamedTuple):\n    left: int", "03")
    assert "Node's fields to be split, left, right, leaf" in mark.problem


def test_functions_that_pass_alone_are_tried_together():
    # This median takes no generator, and this group_medians gives it one.
    code = filled_in("08").replace("median(values) for", "median(iter(values)) for")
    marks = marks_of("08", code + MEDIAN.replace("sorted(values)", "sorted(values[:])"))
    assert [mark.name for mark in marks.every if mark.state == "fails"] == ["all together"]


@pytest.mark.parametrize("code", ["", "from mlbook.algorithms.ch08_preparing import median"])
def test_a_function_that_is_missing_or_only_imported_does_not_pass(code):
    assert "defines no median" in marks_of("08", code).exercises[0].problem[0]


@pytest.mark.parametrize("code", ["import numpie", "def broken(:", "return 1", "exit()"])
def test_a_file_that_does_not_load_says_where_and_has_a_state_of_its_own(code):
    marks = marks_of("08", code)
    assert {mark.state for mark in marks.exercises} == {"broken"}
    assert marks.whole_file[0].problem[0] == f"own.py:1: {code}"


def test_each_step_is_announced_before_it_runs_and_one_that_was_stopped_is_not_run_again():
    told, code = [], "def median(values):\n    print('ran')\n    raise KeyboardInterrupt"
    code += "\ndef categories_of(cells, drop_first=True): return sorted({*cells})[drop_first:]"
    with pytest.raises(KeyboardInterrupt):
        printed_by(code, announce=lambda step, seconds: told.append(step))
    marks = marks_of("08", handed_out("08") + code, stopped={told[-1]: ""})
    assert "did not finish" in marks.exercises[0].problem[0]
    assert "an_odd_count" in marks.exercises[0].test
    assert marks.passing == ["categories_of"]


def test_a_worksheet_from_an_earlier_release_is_still_marked():
    begun = Path(__file__).with_name("ch16_from_0.3.0.txt").read_text(encoding="utf-8")
    assert {mark.state for mark in marks_of("16", begun).every} == {"to do"}
    answers = filled_in("16").removeprefix(handed_out("16"))
    assert marks_of("16", begun + answers).all_pass
