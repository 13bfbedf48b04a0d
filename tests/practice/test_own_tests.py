"""The learner's own tests: red, green, wrong, and how many planted mistakes they catch."""

import pytest

from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.feedback import feedback
from tests.practice.worksheets import filled_in, handed_out, marks_of

TEST = "def test_median(): assert median([9, 1, 2]) == 2\n"


def said(text, hint="(hint)"):
    return " ".join(feedback(practice_for("08"), marks_of("08", text), "own.py", hint).split())


def mine(code):
    """The marks of a solved worksheet with this code added, and those of its written tests."""
    marks = marks_of("08", filled_in("08") + code)
    return marks, [(mark.name, mark.state) for mark in marks.written_tests]


def test_the_test_is_asked_for_before_the_code():
    assert "Next: write test_median in own.py, before median" in said(handed_out("08"))


def test_the_hint_for_a_test_is_the_chapters_first():
    assert "assert median([1, 2, 90]) == 2" in said(handed_out("08"), hint=None)


def test_the_learner_then_sees_it_red():
    words = said(handed_out("08") + TEST)
    assert "Your test_median is red, as it should be" in words
    assert "Next: write median in own.py" in words


def test_ours_stand_in_for_a_helper_that_is_not_written_yet():
    code = """
def test_weighted_gini(): assert weighted_gini("ab", [1, 1]) == 0.5
def weighted_gini(labels, weights):
    return 1 - sum((t / sum(weights)) ** 2 for t in class_totals(labels, weights).values())
"""
    states = {test.name: test.state for test in marks_of("03", handed_out("03") + code).own_tests}
    assert states["test_weighted_gini"] == "passes"


def test_wrong_code_is_shown_the_learners_own_test_first():
    words = said(handed_out("08") + TEST + "def median(values): return values[0]")
    assert "Your test_median is red: def test_median()" in words
    assert "input median([9, 1, 2]) expected 2 got 9 Next: mend median" in words


def test_once_it_is_green_the_chapters_tests_go_on():
    words = said(handed_out("08") + TEST + "def median(values): return 2")
    assert "passes test_median" in words
    assert "for median is red: def test_the_median_puts_the_values_in_order_first" in words


def test_a_learner_may_skip_the_tests():
    marks, _ = mine("")
    assert marks.all_pass
    assert {mark.state for mark in marks.own_tests} == {"skipped"}


def test_a_test_that_fails_on_our_code_is_wrong_and_is_shown_what_ours_gives():
    marks, tests = mine("def test_mine(): assert group_medians([1, 2], 'aa') == {'a': 1}")
    assert (marks.all_pass, tests) == (False, [("test_mine", "fails")])
    problem = " ".join(" ".join(marks.written_tests[0].problem).split())
    assert "the test is wrong" in problem
    assert "ours group_medians([1, 2], 'aa') gives {'a': 1.5}" in problem


def test_a_test_that_fails_only_by_rounding_is_told_of_approx():
    words = said(filled_in("08") + "def test_mine(): assert median([0.2, 0.4]) == 0.3")
    assert "approx(0.3)" in words
    assert "Next: mend test_mine in own.py" in words


def test_a_test_that_agrees_with_wrong_code_is_still_wrong():
    _, tests = mine("def median(values): return 0\ndef test_mine(): assert median([1]) == 0")
    assert tests == [("test_mine", "fails")]


@pytest.mark.parametrize("body", ["assert False", "1 / 0", "exit()", "pytest.fail()"])
def test_any_failing_test_fails_the_whole(body):
    marks, tests = mine(f"import pytest\ndef test_mine(): {body}")
    assert (marks.all_pass, tests) == (False, [("test_mine", "fails")])


def test_the_asked_test_must_call_its_function():
    marks, _ = mine("def test_median(): assert sorted([2, 1]) == [1, 2]")
    assert "never calls median" in marks.written_tests[0].problem[0]


def test_a_test_that_another_of_its_name_hides_is_pointed_out():
    marks, _ = mine("def test_a(): assert False\ndef test_a(): assert True")
    assert "Rename one" in marks.written_tests[0].problem[0]


def test_pytests_cases_fixtures_classes_and_skips_work():
    marks, tests = mine("""
import pytest
@pytest.fixture
def ages(): return [3, 1]
def test_fixture(ages, tmp_path): assert median(ages) == 2
@pytest.mark.parametrize("n", [1, 2, 3])
def test_cases(n): assert median([n]) < 3
class TestDummies:
    def test_one(self): assert dummies("a", "a") == {"a": [1]}
@pytest.mark.skip
def test_later(): assert False
""")
    assert tests == [
        ("test_fixture", "passes"),
        ("test_cases", "fails"),
        ("TestDummies.test_one", "passes"),
    ]
    assert (marks.written_tests[1].passed, marks.written_tests[1].tests) == (2, 3)


def test_a_low_catch_is_reported_and_does_not_fail():
    weak = "def test_median(): assert median([1, 2, 3]) == 2\n"  # it is in order already
    assert "Your tests catch 0 of 7 planted mistakes. All pass." in said(filled_in("08") + weak)
    assert "Your tests catch 1 of 7 planted mistakes. All pass." in said(filled_in("08") + TEST)


def test_a_wrong_test_catches_nothing():
    marks, _ = mine("def test_median(): assert median([9, 1, 2]) == 7")
    assert not any(marks.caught)


def test_the_hint_on_a_solved_worksheet_shows_a_mistake_that_is_not_caught():
    assert "sum(values) / len(values)" in said(filled_in("08") + TEST, hint=None)
