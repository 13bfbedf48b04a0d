import csv
import io

import pytest

from chapters.ch08_pipeline.lesson import NEW_PASSENGERS
from mlbook import load_model
from mlbook.apps.browser.edits import Edit, applied
from mlbook.apps.catalog import find_chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import Picture
from mlbook.apps.lessons.runner import run_chapter
from tests.helpers import DATA, ROOT

pytestmark = pytest.mark.lesson


def test_the_books_figures_are_printed(mlbook):
    result = mlbook("run", "08")
    assert "891 rows: 342 survived, 549 died. Split: 712 train, 179 test." in result.words
    assert "predicts [1, 0]" in result.words
    assert result.table("survivors found") == [
        ["none", 0.847, 0.816, "61 of 81"],
        ["balanced", 0.837, 0.810, "63 of 81"],
    ]
    assert result.table("median age") == [
        [1, "female", 33],
        [1, "male", 45],
        [2, "female", 28],
        [2, "male", 29],
        [3, "female", 21],
        [3, "male", 25],
    ]
    assert result.table("predictions changed") == [
        [1, 0, 0.7989],
        [2, 0, 0.7263],
        [3, 1, 0.8324],
        [4, 0, 0.8324],
        [5, 15, 0.8324],
    ]


def test_accuracy_by_depth_is_the_books(mlbook):
    rows = mlbook("run", "08").words.split("depth train test ")[1].split()
    assert rows[2:18:3] == ["0.7989", "0.7263", "0.8380", "0.8324", "0.8156", "0.7765"]


def test_the_saved_file_predicts_by_itself(mlbook):
    mlbook("run", "8")
    assert load_model("model/survived.pkl").predict(NEW_PASSENGERS) == [1, 0]


def test_the_books_form_of_the_file_gives_the_same_output(mlbook, write):
    text = io.StringIO()
    rows = csv.reader((DATA / "titanic.csv").read_text().splitlines())
    csv.writer(text, lineterminator="\r\n").writerows(row[:3] + row[4:] for row in rows)
    copy = write("\ufeff" + text.getvalue())
    theirs = mlbook("run", "08", "--data", copy).words.replace("model/book/", "model/")
    opening, rest = theirs.split(" 891 rows: ")
    assert (
        opening == "Data: file.csv, 891 rows. The numbers should equal the book's (Ruby edition)."
    )
    assert rest == mlbook("run", "08").words.split(" 891 rows: ")[1]


def test_the_outcomes_are_put_in_words(mlbook):
    assert "she survived, and he died" in mlbook("run", "08").words


def test_the_trees_picture_words_its_ends_as_predictions(tmp_path):
    blocks = []
    run_chapter(find_chapter("08"), Options(out=str(tmp_path)), blocks.append)
    tree = next(block for block in blocks if isinstance(block, Picture)).make()
    ends = {branch.outcome.removeprefix("mostly ") for branch in tree.branches}
    assert ends == {"", "mixed", "predicts death", "predicts survival"}


def test_balanced_weights_make_the_classes_half_and_half(mlbook):
    unweighted = 1 - (261 / 712) ** 2 - (451 / 712) ** 2
    assert f"goes from {unweighted:.4f} to 0.5000" in mlbook("run", "08").words


def test_other_weights_are_named_and_are_not_claimed_to_match(mlbook):
    path = "chapters/ch08_pipeline/lesson.py"
    text = (ROOT / path).read_text(encoding="utf-8").replace('="balanced"', "={1: 10}")
    with applied([Edit(path, "", text)]):
        result = mlbook("run", "08")
    unweighted, weighted = result.table("survivors found")
    assert (unweighted[-1], weighted[0]) == ("61 of 81", "{1: 10}")
    assert "numbers will differ" in result.words


def test_other_rows_are_not_claimed_to_match(mlbook, write):
    part = write("\n".join((DATA / "titanic.csv").read_text().splitlines()[:200]))
    assert "numbers will differ" in mlbook("run", "08", "--data", part).words


def test_a_file_without_the_columns_names_one(mlbook):
    assert "no column 'Pclass'" in mlbook("run", "08", "--data", DATA / "iris.csv").error
