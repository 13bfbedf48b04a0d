"""What holds for lessons in general."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from chapters.census import load_census
from mlbook import Table, split_train_test
from mlbook.apps.catalog import CHAPTERS, find_chapter
from mlbook.apps.lessons.lesson import Lesson, Options
from mlbook.apps.lessons.report import Picture, Words
from mlbook.apps.lessons.runner import QUICK_STEPS, run_chapter
from mlbook.apps.pages.reading import reading_list
from mlbook.files.sheet import CsvFile
from mlbook.steps.imputers import MeanImputer
from tests.helpers import DATA, ROOT

LESSONS = [chapter.number for chapter in CHAPTERS if chapter.lesson]
QUICK = ["01", "02", "03", "07", "08", "09", "11", "12", "13", "15"]


@pytest.mark.parametrize("number", LESSONS)
def test_a_reading_list_names_only_what_its_files_hold(number):
    for path, advice in reading_list(find_chapter(number)):
        source = (ROOT / path).read_text(encoding="utf-8").split('"""', 2)[2]
        assert [name for name in re.findall(r"`(\w+)`", advice) if name not in source] == [], path


@pytest.mark.parametrize(
    "number", [n if n in QUICK else pytest.param(n, marks=pytest.mark.slow) for n in LESSONS]
)
def test_a_lesson_names_its_data_first_and_says_how_to_read_each_figure(
    number, tmp_path, monkeypatch
):
    chapter, blocks, opened, start = find_chapter(number), [], [], CsvFile.__init__
    monkeypatch.setattr(CsvFile, "__init__", lambda *a: opened.append(Path(a[1]).name) or start(*a))
    run_chapter(chapter, Options(out=str(tmp_path), every_core=True), blocks.append)
    text = "\n".join(block.text for block in blocks if isinstance(block, Words))
    assert blocks[0].text.startswith(f"Data: data/{opened[0]}")
    assert set(re.findall(r"Data: data/(\w+\.csv)", text)) == set(opened)
    for picture in (block for block in blocks if isinstance(block, Picture)):
        assert picture.caption.endswith("."), picture.make().title


@pytest.mark.slow
@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_prints_the_same_with_the_quick_steps_off_and_on(number, tmp_path, monkeypatch):
    def printed(switch):
        monkeypatch.setenv("MLBOOK_FAST", switch)
        options, blocks = Options(out=str(tmp_path), every_core=True, reduced=True), []
        run_chapter(find_chapter(number), options, blocks.append)
        return [b for b in blocks if not isinstance(b, Picture) and b != ("text", QUICK_STEPS)]

    assert printed("0") == printed("1")


def test_a_lesson_ends_by_naming_its_text(mlbook):
    assert mlbook("run", "03").words.endswith(f"in {ROOT / 'chapters/ch03_trees/README.md'}")


def test_the_appendix_is_found_in_either_case():
    assert find_chapter("a").heading == find_chapter("A").heading == "Appendix A: A whole project"


@pytest.mark.parametrize(
    ("options", "saved"),
    [
        (["--data", DATA / "cars.csv", "--features", "year"], "model/cars/mpg.pkl"),
        (["--features", "year"], "model/chosen/mpg.pkl"),
        (["--missing", "3504"], "model/chosen/mpg.pkl"),
    ],
)
def test_other_data_never_replaces_the_bundled_datas_model(mlbook, options, saved):
    assert mlbook("run", "07").words
    before = Path("model/mpg.pkl").read_bytes()
    assert mlbook("run", "07", *options).words
    assert Path("model/mpg.pkl").read_bytes() == before != Path(saved).read_bytes()


def test_a_column_named_like_a_path_is_saved_inside_the_folder(mlbook, write):
    path = write("a,../km/h\n" + "".join(f"{n % 7},{n}\n" for n in range(20)), "...csv")
    assert mlbook("run", "07", "--data", path, "--target", "../km/h").words
    assert [saved.parts[0] for saved in Path().rglob("*.pkl")] == ["model"]


@pytest.mark.parametrize("number", ["02", "03", "07", "09", "10", "12"])
def test_nothing_is_fitted_on_a_test_row(mlbook, write, monkeypatch, number):
    seen, fit = set(), MeanImputer.fit

    def spy(step, x, t=None):
        seen.update(x.column("n"))
        return fit(step, x, t)

    monkeypatch.setattr(MeanImputer, "fit", spy)
    path = write("n,y\n" + "".join(f"{n},{n % 3}\n" for n in range(60)))
    target = ["--target", "y"] if number in ("07", "09", "12") else []
    assert mlbook("run", number, "--data", path, *target).words
    table = Table.load(path)
    split = split_train_test(table, table.column("y"), test_size=0.2 if number == "07" else 0.3)
    assert seen
    assert seen <= set(split.x_train.column("n"))


def test_the_census_test_rows_are_kept_from_fitting():
    census = load_census(Lesson(lambda block: None, Options(), find_chapter("17")))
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
    for number in [1, 2, 3, *range(7, 18), "A"]:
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


def test_a_lessons_model_remembers_the_readers_blanks(mlbook, write):
    path = write("x,y\n" + "".join(f"{n},{2 * n}\n" for n in range(30)) + "-999,29\n")
    assert mlbook("run", "07", "--data", path, "--target", "y", "--missing=-999").words
    predicted = mlbook("predict", "model/file/y.pkl", path).rows[-1]
    assert float(list(predicted.values())[-1]) == pytest.approx(29, abs=5)


def test_a_label_that_may_mean_unknown_is_not_silently_a_class(mlbook, write):
    path = write("x,y\n" + "".join(f"{n},{['F', 'M', 'NA'][n % 3]}\n" for n in range(30)))
    assert "--missing y=NA" in mlbook("run", "03", "--data", path).error
    assert "in 3 classes" in mlbook("run", "03", "--data", path, "--text", "y").words
