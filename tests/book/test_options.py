"""`make test CH=07 DATA=folder` checks that chapter's published figures, or says why it cannot."""

import subprocess
import sys

import pytest

from mlbook import Table
from mlbook.apps.lessons.book import BOOK_FILES
from tests.helpers import DATA, ROOT


def make_test(chapter, folder, *more):
    """Run pytest as the Makefile does, keeping only the tests of the book's figures."""
    options = ["--chapter", chapter, f"--data={folder}", "-k", "test_published", "-pno:cov", *more]
    command = [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_a_folder_without_the_chapters_file_fails_and_names_it(tmp_path):
    done = make_test("7", tmp_path)
    assert done.returncode == pytest.ExitCode.TESTS_FAILED
    assert "lacks the book's cinema.csv" in done.stdout


def test_a_file_that_gives_other_figures_fails_that_chapter_alone(look_alikes):
    done = make_test("07", look_alikes)
    assert "6035.99" in done.stdout
    assert "[ ] the books files give the books figures" in done.stdout
    assert "1 failed" in done.stdout


def test_a_file_that_gives_the_editions_figures_passes(tmp_path):
    titanic = Table.load(DATA / "titanic.csv")
    titanic.select(BOOK_FILES["Survived.csv"].header.split()).save(tmp_path / "Survived.csv")
    done = make_test("08", tmp_path, "--edition=Java")
    assert done.returncode == pytest.ExitCode.OK
    assert "[x] the books files give the books figures" in done.stdout


@pytest.mark.parametrize(
    ("chapter", "edition", "says"),
    [("16", "ruby", "chapter 16 uses none of the book's files"), ("07", "rust", "EDITION must be")],
)
def test_with_no_figures_to_check_it_stops_and_says_so(tmp_path, chapter, edition, says):
    done = make_test(chapter, tmp_path, f"--edition={edition}")
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert says in done.stderr
