"""Commands whose output goes somewhere awkward. Most of these need a process of their own."""

import os
import subprocess
import sys

import pytest

from mlbook import load_model
from mlbook.apps.commands import train
from tests.helpers import ROOT

TRAINING = "身長,y\n" + "1,p\n2,q\n" * 10


def run(*arguments, stdout=subprocess.PIPE, preexec_fn=None, **environment):
    command = [sys.executable, "-m", "mlbook", *map(str, arguments)]
    return subprocess.run(
        command,
        stdout=stdout,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        env=os.environ | environment,
        preexec_fn=preexec_fn,
    )


def test_the_model_is_saved_even_if_nobody_reads_the_output(write, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(
        "train", write(TRAINING), "--target", "y", "--save", tmp_path / "m.pkl", stdout=writer
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
    assert load_model(tmp_path / "m.pkl").target == "y"


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_is_cut_short_is_one_line_and_a_failure(mlbook, write, tmp_path, unbuffered):
    resource = pytest.importorskip("resource")
    path = write(TRAINING)
    mlbook("train", path, "--target", "y", "--save", "m.pkl")
    with open(tmp_path / "out.csv", "wb") as out:
        done = run(
            *("predict", tmp_path / "m.pkl", path),
            stdout=out,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
            PYTHONUNBUFFERED=unbuffered,
            PYTHONDONTWRITEBYTECODE="1",
        )
    assert (done.returncode, done.stderr) == (
        1,
        b"mlbook: cannot finish the output: File too large\n",
    )


def test_running_out_of_memory_is_one_line(mlbook, monkeypatch):
    def exhausted(_):
        raise MemoryError

    monkeypatch.setattr(train, "load_problem", exhausted)
    assert "out of memory" in mlbook("train", "any.csv", "--target", "y").error


def test_a_japanese_console_gets_readable_text_and_a_script_that_runs(write, capsys):
    path = write(TRAINING.replace("身長", "面積m²"))
    printed = run("train", path, "--target", "y", PYTHONIOENCODING="cp932").stdout
    report, script = printed.split(b"The same in Python:")
    assert "面積m2" in report.decode("cp932")
    exec(script, {})
    assert "accuracy 1.0" in capsys.readouterr().out


def test_a_closed_output_is_one_line():
    done = run("list", stdout=None, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
