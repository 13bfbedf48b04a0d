import os
import subprocess
import sys

import pytest

from mlbook.apps.commands import run
from tests.helpers import ROOT

MLBOOK = [sys.executable, "-m", "mlbook"]


def test_no_command_prints_help(mlbook):
    assert "usage: mlbook" in mlbook().out


def test_list_shows_the_chapters(mlbook):
    assert "08 A preprocessing pipeline" in mlbook("list").words


def test_an_unknown_chapter_lists_the_known_ones(mlbook):
    assert "no chapter '99'; the chapters are 01 02 03" in mlbook("run", "99").error
    assert "name a chapter" in mlbook("run").error


def test_a_tooling_chapter_points_to_its_page(mlbook):
    assert "docs/tooling.md" in mlbook("run", "5").words


def test_a_wrong_option_is_one_line(mlbook):
    assert "--help" in mlbook("run", "08", "--fast").error
    assert "leave out --target" in mlbook("run", "08", "--target", "Age").error


def test_a_file_with_no_rows_or_one_column_is_one_line(mlbook, write):
    assert "no rows" in mlbook("run", "03", "--data", write("a,b\n")).error
    assert "a column of features" in mlbook("run", "03", "--data", write("a\n1\n")).error


def test_out_chooses_the_folder(mlbook, tmp_path):
    mlbook("run", "08", "--out", "elsewhere")
    assert [path.name for path in tmp_path.glob("*/*")] == ["survived.pkl"]


def test_ctrl_c_ends_cleanly(mlbook, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(run, "run_chapter", interrupt)
    assert mlbook("run", "08") == (130, "", "mlbook: interrupted\n")


def test_a_command_runs_without_the_collector_settings_that_pypy_lacks():
    as_on_pypy = "import gc, sys; del gc.set_threshold, gc.freeze; sys.implementation.name = 'pypy'"
    script = f"from mlbook.apps.cli import start; {as_on_pypy}; sys.exit(start())"
    assert b"08" in subprocess.check_output([sys.executable, "-c", script, "list"], cwd=ROOT)


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*MLBOOK, "run", "01"], stdout=writer, stderr=subprocess.PIPE, cwd=ROOT)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_chapter_8_needs_no_installed_package_and_imports_no_other_chapters_models(tmp_path):
    command = [sys.executable, "-S", "-v", "-m", "mlbook", "run", "08", "--out", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True)
    assert "[1, 0]" in done.stdout
    assert "mlbook.steps.dummy" in done.stderr
    assert "mlbook.models.one_rule" not in done.stderr


@pytest.mark.parametrize("name", ["it's $(rm x) `y`.csv"])
def test_make_passes_a_file_name_as_it_is(write, tmp_path, name):
    path = write("a,b\n1,x\n2,y\n3,x\n4,y\n", name)
    command = ["make", "run", "CH=2", f"DATA={path}", f"PYTHON={sys.executable}"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True)
    assert name in " ".join(done.stdout.split())
