"""`mlbook report` runs a lesson again only if something that it depends on has changed."""

from pathlib import Path

import pytest

from mlbook.apps.pages import cache, chapter
from tests.helpers import ROOT

FLOWERS = "size,kind\n" + "".join(f"{n},{'ab'[n > 9]}\n" for n in range(20))


@pytest.fixture
def runs(monkeypatch):
    """The lessons that are run, each of which just tells its number."""
    numbers = []

    def run_chapter(found, options, emit):
        numbers.append(found.number)

    monkeypatch.setattr(chapter, "run_chapter", run_chapter)
    return numbers


def test_an_unchanged_lesson_is_not_run_again_and_its_page_is_the_same(mlbook, monkeypatch):
    assert mlbook("report", "01").words
    first = Path("report/ch01.html").read_bytes()
    monkeypatch.setattr(chapter, "run_chapter", None)
    assert mlbook("report", "01").words
    assert Path("report/ch01.html").read_bytes() == first


def test_other_options_or_changed_data_run_it_again(mlbook, write, runs):
    own = write(FLOWERS)
    for options in [[], ["--edition", "java"], ["--data", own], ["--data", own]]:
        assert mlbook("report", "01", *options).words
    assert len(runs) == 3
    write(FLOWERS + "20,b\n")
    assert mlbook("report", "01", "--data", own).words
    assert len(runs) == 4


def test_a_change_to_the_code_makes_it_again(tmp_path, write, monkeypatch):
    code, made = write("a = 1", "code.py"), iter("xyz")
    monkeypatch.setattr(cache, "_library", lambda: [code])
    kept = cache.Cache(tmp_path / "kept")

    def html():
        return kept.html("one", "chapters/digits.py", None, lambda: next(made))

    assert (html(), html()) == ("x", "x")
    write("a = 2", "code.py")
    assert html() == "y"


def test_a_lesson_depends_on_the_lessons_and_the_files_that_it_imports():
    found = cache._with_imports(ROOT / "chapters/ch15_service/lesson.py")
    names = {path.relative_to(ROOT / "chapters").as_posix() for path in found}
    assert {"ch07_linear_regression/lesson.py", "ch08_pipeline/lesson.py", "sections.py"} <= names
    assert "ch17_boosting/lesson.py" not in names
