"""A lesson on the learner's own functions, and how far each chapter has got."""

from pathlib import Path

import pytest

from tests.practice.worksheets import filled_in, handed_out, save

pytestmark = pytest.mark.slow


def test_the_lesson_runs_when_first_solved_and_afterwards_on_request(mlbook):
    save("ch08", filled_in("08"))
    assert "balanced 0.837 0.810 63 of 81" in mlbook("practice", "08").words
    again = mlbook("practice", "08").words
    assert "63 of 81" not in again
    assert "LESSON=1" in again
    assert "63 of 81" in mlbook("practice", "08", "--lesson").words


def test_it_runs_on_the_passing_functions_of_earlier_chapters_and_says_which(mlbook):
    walk = "def walk(tree, row):\n    print('step')\n    while isinstance(tree, Node):\n"
    walk += (
        "        tree = tree.left if tree.split.goes_left(row) else tree.right\n    return tree\n"
    )
    save("ch03", handed_out("03") + walk + "def weighted_gini(labels, weights): return 0")
    save("ch08", filled_in("08"))
    save("ch10", filled_in("10"))
    result = mlbook("practice", "08")
    assert "63 of 81" in result.words
    assert f"That ran on your own walk ({Path('practice/ch03.py')}); median," in result.words
    assert "ch10" not in result.words
    assert 0 < result.out.count("step\n") <= 40


def test_a_function_that_was_edited_since_it_passed_is_marked_again(mlbook):
    save("ch03", filled_in("03"))
    mlbook("practice")
    save("ch03", filled_in("03") + "def weighted_gini(labels, weights): return 0")
    assert "63 of 81" in mlbook("practice", "08", "--lesson").words


def test_the_readers_data_and_edition_work_there(mlbook, write):
    save("ch03", filled_in("03"))
    save("ch08", filled_in("08"))
    assert "0.840 0.838 51 of 69" in mlbook("practice", "08", "--edition", "python").words
    own = write("a,kind\n" + "".join(f"{i},{'xy'[i > 9]}\n" for i in range(20)), "own.csv")
    assert "Data: own.csv" in mlbook("practice", "03", "--data", own).words
    assert "your code" not in mlbook("practice", "03", "--data", "nowhere.csv").error


def test_an_error_on_the_lessons_data_names_the_learners_line(mlbook):
    fragile = "import statistics\ndef median(values):\n    values = list(values)\n"
    fragile += "    return statistics.median(values) if len(values) < 50 else values[9999]"
    save("ch08", filled_in("08") + fragile)
    assert "IndexError: list index out of range (practice" in mlbook("practice", "08").error


def test_with_no_chapter_it_shows_how_far_each_has_got(mlbook):
    save("ch01", filled_in("01"))
    save("ch03", "def broken(:")
    save("ch08", handed_out("08") + "import statistics\ndef median(v): return statistics.median(v)")
    words = mlbook("practice").words
    assert "01 A first test solved 02 Tables and preprocessing not begun" in words
    assert "03 Decision trees does not load" in words
    assert "class weights 1 of 6 pass" in words


def test_a_teachers_marks_come_from_the_handed_in_file_alone(mlbook, write):
    save("ch03", filled_in("03") + "import os; os._exit(1)")
    assert mlbook("practice", "--check", write(filled_in("08"), "ch08.py")).status == 0
