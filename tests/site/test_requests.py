"""What the page's Python answers, asked here without a browser."""

import ast
import inspect
import json
import shutil

import pytest

from mlbook.algorithms.ch03_tree import weighted_gini
from mlbook.apps.browser import build
from mlbook.apps.browser.requests import answer
from mlbook.apps.practice.exercises import every_practice, practice_for
from mlbook.apps.practice.pieces import pieces_of
from mlbook.apps.practice.worksheet import handed_out
from tests.helpers import DATA
from tests.practice.worksheets import filled_in

TREE = "mlbook/algorithms/ch03_tree.py"
GINI = "from mlbook.algorithms.ch03_tree import *\nweighted_gini('ab', [1, 1])"


@pytest.fixture
def ask(tmp_path, monkeypatch):
    """A request's result, and all that it showed."""
    monkeypatch.chdir(tmp_path)

    def ask(do, **arguments):
        events = []
        result = answer(json.dumps({"do": do, **arguments}), lambda *event: events.append(event))
        shown = [text for kind, text in events if kind not in ("progress", "step")]
        return json.loads(result), " ".join(" ".join(shown).split())

    return ask


def edit(name, text, path=TREE):
    return [{"path": path, "name": name, "text": text}]


def test_earlier_examples_run_unseen(ask):
    assert ask("examples", sources=["a = 2\nprint('no')", "a + 1\n'x'"], edits=[])[1] == "3 'x'"


def test_an_error_shows_its_line_and_the_rest_still_runs(ask):
    shown = ask("examples", sources=["1\n1 / 0\n2"], edits=[])[1]
    assert shown == "1 this example:2: 1 / 0 ZeroDivisionError: division by zero 2"


def test_a_name_that_is_missing_points_to_the_earlier_example_that_failed(ask):
    shown = ask("examples", sources=["a = (", "a"], edits=[])[1]
    assert "An earlier example failed too: example 1:1: a = ( SyntaxError" in shown


def test_an_edit_lasts_for_one_request(ask):
    edits = edit("weighted_gini", inspect.getsource(weighted_gini).replace("** 2", "** 3"))
    assert ask("examples", sources=[GINI], edits=edits)[1] == "0.75"
    assert ask("examples", sources=[GINI], edits=[])[1] == "0.5"


@pytest.mark.parametrize(
    ("text", "words"),
    [("def weighted_gini(:", "your weighted_gini:1:"), ("", "no longer defines it")],
)
def test_a_broken_edit_says_so(ask, text, words):
    assert words in ask("lesson", number="03", edits=edit("weighted_gini", text))[1]


def test_an_edited_lesson_runs_once(ask):
    edits = edit("", "def run(lesson): lesson.text('Mine.')", "chapters/ch03_trees/lesson.py")
    assert ask("lesson", number="03", edits=edits)[1] == "Mine."
    assert "0.9556" in ask("lesson", number="03", edits=[])[1]


def test_lesson_15_needs_no_socket(ask, mlbook, monkeypatch):
    with_a_socket = mlbook("run", "15").words.partition(" The method is")[0].replace("## ", "")
    monkeypatch.setattr("socket.socket", None)
    assert ask("lesson", number="15", edits=[])[1] == with_a_socket


def test_a_check_gives_what_passes_and_the_lesson_runs_on_that(ask):
    marks, shown = ask("check", name="ch08", text=filled_in("08"), hint_for=None, stopped={})
    assert (marks["summary"], "All pass." in shown) == ("solved", True)
    work = {"ch08": {"text": filled_in("08"), **marks}}
    assert "That ran on your own median" in ask("own_lesson", number="08", work=work)[1]


@pytest.mark.parametrize("practice", every_practice(), ids=lambda practice: practice.name)
def test_a_worksheets_pieces_are_its_exercises_and_join_up_again(practice):
    pieces = pieces_of(practice, handed_out(practice))
    assert {piece.name for piece in pieces} == {"", *(e.name for e in practice.exercises)}
    joined = "\n\n\n".join(piece.text for piece in pieces)
    assert ast.dump(ast.parse(joined)) == ast.dump(ast.parse(handed_out(practice)))


def test_of_two_functions_with_one_name_the_later_is_the_exercise():
    pieces = pieces_of(practice_for("08"), "def median(: 1\nx = 1\ndef median(v): return 2")
    assert [piece.name for piece in pieces] == ["", "", "median", ""]


def test_a_worksheet_of_another_chapter_is_refused(ask, write):
    result, shown = ask("pieces", name="ch03", path=str(write("", "ch08.py")))
    assert (result, "another worksheet" in shown) == (None, True)


def test_ones_own_file_gives_its_columns_and_a_mistake_its_message(ask, tmp_path):
    path = shutil.copy(DATA / "iris.csv", tmp_path)
    assert ask("columns", path=path, options="--models tree")[0][-1] == "species"
    assert "quotation" in ask("columns", path=path, options="--drop 'a")[1]
    shown = ask("command", name="train", path=path, target="species", options="--model tree")[1]
    assert "Fitted on 120 rows" in shown


def test_without_node_the_command_says_what_to_install(mlbook, monkeypatch):
    monkeypatch.setattr(build.shutil, "which", lambda name: None)
    assert "Node.js 20" in mlbook("site").error


def test_a_folder_of_the_users_is_not_written_over(mlbook, tmp_path, write, monkeypatch):
    monkeypatch.setattr(build.shutil, "which", str)
    (tmp_path / "site/python").mkdir(parents=True)
    write("mine", "site/python/page.js")
    assert "your own work" in mlbook("site").error
