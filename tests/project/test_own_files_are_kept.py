"""A lesson or a report replaces only what a lesson or a report wrote."""

import pickle
from pathlib import Path

import pytest

from mlbook import load_model
from tests.helpers import DATA


def train(mlbook, path):
    options = "--target", "Survived", "--model", "tree", "--save", path
    assert mlbook("train", DATA / "titanic.csv", *options).words
    return Path(path).read_bytes()


@pytest.mark.parametrize("number", ["08", "15"])
def test_a_lesson_keeps_a_model_that_train_saved(mlbook, number):
    mine = train(mlbook, "model/survived.pkl")
    for _ in range(2):
        said = mlbook("run", number).words
        assert "Saved to model/lesson/survived.pkl" in said
        assert "model/survived.pkl is kept" in said
        assert Path("model/survived.pkl").read_bytes() == mine
    assert not Path("model/lesson/lesson").exists()


def test_even_one_saved_over_the_lessons_own_or_where_it_would_go_instead(mlbook):
    assert mlbook("run", "08").words
    mine = {
        path: train(mlbook, path) for path in ("model/survived.pkl", "model/lesson/survived.pkl")
    }
    assert "Saved to model/lesson/lesson/survived.pkl" in mlbook("run", "08").words
    assert {path: Path(path).read_bytes() for path in mine} == mine


def test_a_lesson_keeps_a_file_that_is_no_model(mlbook, write):
    notes = write("my notes", "mpg.pkl")
    assert mlbook("run", "07", "--out", ".").words
    assert notes.read_text() == "my notes"


def test_a_lesson_replaces_what_a_lesson_saved(mlbook):
    assert mlbook("run", "07", "--features", "year").words
    assert mlbook("run", "07", "--features", "weight").words
    [path] = Path("model").rglob("*.pkl")
    assert list(load_model(path).kinds) == ["weight"]
    assert pickle.loads(path.read_bytes())["model"] == load_model(path)


@pytest.mark.parametrize("name", ["index.html", "ch01.html"])
def test_a_report_stops_before_it_writes_anything_beside_a_page_of_ones_own(mlbook, write, name):
    mine = write("<h1>My course</h1>", name)
    error = mlbook("report", "01", "--out", mine.parent).error
    assert name in error
    assert "--out" in error
    assert mine.read_text() == "<h1>My course</h1>"
    assert list(mine.parent.iterdir()) == [mine]


@pytest.mark.parametrize("pattern", ["index.html", "ch01/*.html"])
def test_a_report_replaces_its_own_page_until_someone_edits_it(mlbook, pattern):
    assert mlbook("report", "01").words == mlbook("report", "01").words
    page = min(Path("report").glob(pattern))
    edited = page.read_bytes().replace(b"<h1>", b"<h1>Week 1: ")
    page.write_bytes(edited)
    assert page.name in mlbook("report", "01").error
    assert page.read_bytes() == edited
