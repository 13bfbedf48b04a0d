"""Fixtures for every test, and the --chapter option behind `make test CH=08`."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from mlbook.apps.catalog import find_chapter, locate
from mlbook.apps.cli import main
from mlbook.editions import check_edition
from mlbook.support.errors import SettingError
from mlbook.table import Table
from tests.to_do_list import ToDoList

PUBLISHED_FIGURES = "tests/book/test_published.py::test_the_books_files_give_the_books_figures"


def pytest_addoption(parser):
    parser.addoption("--chapter", help="run this chapter's tests, and print them as a to-do list")
    parser.addoption("--data", help="the folder of the book's own files, to check its figures")
    parser.addoption("--edition", default="ruby", help="the edition whose figures --data checks")


def pytest_configure(config):
    try:
        if config.getoption("--data"):
            check_book_options(config)
        if number := config.getoption("--chapter"):
            choose_chapter(config, find_chapter(number))
    except SettingError as error:
        raise pytest.UsageError(str(error)) from None


def check_book_options(config):
    if not Path(folder := config.getoption("--data")).is_dir():
        raise SettingError(f"DATA must be the folder of the book's files, not {folder!r}")
    check_edition("EDITION", config.getoption("--edition").lower())


def choose_chapter(config, chapter):
    """Run just this chapter's tests and, given the book's files, the test of its figures."""
    tests = [f"tests/ch{chapter.number}" if chapter.lesson else "tests/project"]
    if config.getoption("--data"):
        if not chapter.book:
            raise SettingError(
                f"chapter {chapter.number} uses none of the book's files; leave out DATA"
            )
        tests.append(f"{PUBLISHED_FIGURES}[{chapter.number}]")
    config.args = [str(config.rootpath / test) for test in tests]
    config.pluginmanager.register(ToDoList(chapter.heading))


@pytest.fixture(scope="session")
def book_folder(pytestconfig):
    """The folder of the book's own files. Only its purchasers have them."""
    folder = pytestconfig.getoption("--data")
    if not folder:
        pytest.skip("needs the book's own files: make test DATA=folder")
    return (pytestconfig.invocation_params.dir / folder).resolve()


@pytest.fixture(scope="session")
def edition(pytestconfig):
    return pytestconfig.getoption("--edition").lower()


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def words(self):
        """The output with each run of white space as one space, so that layout does not matter."""
        assert self.status == 0, self.err
        return " ".join(self.out.split())

    @property
    def error(self):
        """The one line that a failed command printed."""
        assert self.status != 0
        assert self.err.count("\n") == 1
        return self.err

    @property
    def rows(self):
        assert self.status == 0, self.err
        return list(csv.DictReader(io.StringIO(self.out)))

    def tables(self, *columns):
        """The rows of each printed table that has these columns. A blank cell is left out."""
        assert self.status == 0, self.err
        found = []
        for paragraph in self.out.strip("\n").split("\n\n"):
            header, *lines = [re.split("  +", line.strip()) for line in paragraph.split("\n")]
            if paragraph.startswith("  ") and set(columns) <= set(header):
                found.append([[number_or_text(cell) for cell in line] for line in lines])
        return found

    def table(self, *columns):
        """The rows of the one printed table that has these columns."""
        [rows] = self.tables(*columns)
        return rows


def number_or_text(cell):
    try:
        return float(cell)
    except ValueError:
        return cell


@pytest.fixture
def mlbook(capsys, tmp_path, monkeypatch):
    """Run the command line in an empty folder: mlbook("run", "08")."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file and return its path."""

    def write(content, name="file.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture(scope="session")
def bundled():
    """A bundled data set as features and labels: bundled("iris", "species")."""

    def load(name, target):
        table = Table.load(locate(f"data/{name}.csv")).filter(lambda row: not row.missing(target))
        return table.drop(target), table.column(target)

    return load


@pytest.fixture(params=["0", "1"], ids=["plain", "quick"])
def plain_and_quick(request, monkeypatch):
    """Run the test twice: with the quick steps of mlbook/fast/ off, and on."""
    monkeypatch.setenv("MLBOOK_FAST", request.param)
