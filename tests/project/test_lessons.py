"""What holds for lessons in general."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from chapters.census import load_census
from mlbook import Table, split_train_test
from mlbook.apps.lessons.lesson import Lesson, Options
from mlbook.steps.imputers import MeanImputer
from tests.helpers import DATA, ROOT


@pytest.mark.parametrize("number", ["02", "03", "07", "09", "10", "12"])
def test_nothing_is_fitted_on_a_test_row(mlbook, write, monkeypatch, number):
    seen, fit = set(), MeanImputer.fit

    def spy(step, x, t=None):
        seen.update(x.column("n"))
        return fit(step, x, t)

    monkeypatch.setattr(MeanImputer, "fit", spy)
    path = write("n,y\n" + "".join(f"{n},{n % 3}\n" for n in range(60)))
    assert mlbook(
        "run", number, "--data", path, *["--target", "y"] * (number in ("07", "09", "12"))
    ).words
    table = Table.load(path)
    split = split_train_test(table, table.column("y"), test_size=0.2 if number == "07" else 0.3)
    assert seen
    assert seen <= set(split.x_train.column("n"))


def test_the_census_test_rows_are_kept_from_fitting():
    census = load_census(Lesson(lambda block: None, Options()))
    assert (len(census.known()[0]), census.test) == (24_420, range(24_420, 32_561))


@pytest.mark.parametrize(("old", "new"), [(",female,", ",F,"), ("\n1,0,3,", "\n1,2,3,")])
@pytest.mark.parametrize("number", ["01", "08", "11"])
def test_a_file_coded_another_way_is_refused_rather_than_misdescribed(
    mlbook, write, number, old, new
):
    path = write((DATA / "titanic.csv").read_text().replace(old, new))
    assert "this lesson needs" in mlbook("run", number, "--data", path).error


def test_ids_and_free_text_are_not_features_unless_named(mlbook):
    words = mlbook("run", "12", "--data", DATA / "titanic.csv", "--target", "Fare").words
    assert "Left out: PassengerId (an ID), Name" in words


def test_a_regression_lesson_refuses_a_text_target(mlbook):
    assert "'origin' is text" in mlbook("run", "09", "--target", "origin").error


def test_lesson_13_takes_any_file(mlbook):
    assert "standardised columns" in mlbook("run", "13", "--data", DATA / "iris.csv").words


def other_pythons():
    """Each Python from 3.11 up that is on the path or that pyenv has, by version."""
    named = [shutil.which(f"python3.{minor}") for minor in range(11, 20)]
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv")).glob(
        "versions/3.1[1-9]*/bin/python"
    )
    runs = {
        path: subprocess.run([path, "-V"], capture_output=True)
        for path in [*filter(None, named), *pyenv]
    }
    return {run.stdout: path for path, run in runs.items() if run.returncode == 0}


@pytest.mark.slow
def test_every_python_prints_the_same(tmp_path):
    pythons = other_pythons()
    if len(pythons) < 2:
        pytest.skip("this machine has only one Python from 3.11 up")
    for number in [1, 2, 3, *range(7, 18)]:
        command = ["-m", "mlbook", "run", str(number), "--out", tmp_path]
        assert (
            len(
                {
                    subprocess.check_output([python, *command], cwd=ROOT)
                    for python in pythons.values()
                }
            )
            == 1
        ), number
