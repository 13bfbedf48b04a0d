"""The tests of the program that `make practice CH=08 SCRATCH=1` asks for."""

import inspect
import shutil
import sys
from pathlib import Path
from types import ModuleType

import pytest

from mlbook.apps.practice.loading import MODULE
from tests.helpers import DATA
from tests.titanic import solution


@pytest.fixture
def my(tmp_path, monkeypatch):
    """The learner's file while it is being marked, and otherwise ours. It runs in a new folder."""
    monkeypatch.chdir(tmp_path)
    return sys.modules.get(MODULE, solution)


@pytest.fixture
def load(my, write):
    return lambda text: my.Table.load(str(write(text)))


@pytest.fixture
def run_file(my, monkeypatch):
    """Run the file afresh with this `__name__`, beside a copy of data/titanic.csv."""

    def run(name):
        Path("data").mkdir()
        shutil.copy(DATA / "titanic.csv", "data")
        module = ModuleType(name)
        module.__file__ = my.__file__
        monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(sys, "argv", [my.__file__])
        exec(compile(inspect.getsource(my), my.__file__, "exec"), vars(module))

    return run
