"""Shells, streams and Pythons that are not set up like ours."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX shell")


def shell(line, cwd, **environment):
    environment = os.environ | {"PY": sys.executable, "PYTHONPATH": str(ROOT)} | environment
    return subprocess.run(
        line, shell=True, cwd=cwd, env=environment, capture_output=True, text=True
    )


def program(body):
    """Python code that starts the command line, with `body` standing in for its command."""
    return (
        "import os, sys; from mlbook.apps import cli, console\n"
        "from mlbook.files.writing import write_atomically\n"
        f"cli._run = lambda _: exec({body!r}, globals()) or 0\nsys.exit(cli.start())"
    )


@pytest.mark.parametrize(("path", "number"), [("/dev/stdout", 1), ("log", 2), ("/dev/fd/3", 3)])
def test_output_to_an_open_stream_is_added_to_it(write, tmp_path, path, number):
    log, code = write("earlier\n", "log"), program(f"write_atomically({path!r}, b'new')")
    shell(f'"$PY" -c "$CODE" {number}>> log', tmp_path, CODE=code)
    assert log.read_text() == "earlier\nnew"


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_command_that_is_stopped_leaves_no_draft(tmp_path, name):
    number = getattr(signal, name)
    code = f"import signal; signal.signal({number}, signal.SIG_DFL)\n"  # nohup has SIGHUP ignored
    code += program(f"write_atomically('out', (os.kill(os.getpid(), {number}) for _ in 'a'))")
    assert shell('exec "$PY" -c "$CODE"', tmp_path, CODE=code).returncode == -number
    assert list(tmp_path.iterdir()) == []


def test_with_standard_error_closed_no_note_joins_the_output(tmp_path):
    code = program("print('a,b'); console.note('odd')")
    assert shell('"$PY" -c "$CODE" 2>&-', tmp_path, CODE=code).stdout == "a,b\n"


def test_make_expands_a_leading_tilde_that_the_shell_left(write, tmp_path):
    write("a,b\n1,x\n2,y\n3,x\n4,y\n", "my  ~.csv")
    done = shell('make run CH=2 "DATA=~/my  ~.csv" PYTHON="$PY"', ROOT, HOME=str(tmp_path))
    assert "Data: my" in done.stdout


def test_a_python_that_is_too_old_leaves_no_venv_behind(write, tmp_path):
    write("import sys; sys.version_info = (3, 9, 0)", "sitecustomize.py")
    line = 'make -f "$MAKEFILE" .venv/bin/python PYTHON="$PY"'
    done = shell(line, tmp_path, MAKEFILE=str(ROOT / "Makefile"), PYTHONPATH=f"{tmp_path}:{ROOT}")
    assert "needs Python 3.11" in done.stderr
    assert "PYTHON=" in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_another_package_called_tests_does_not_hide_ours(write, tmp_path):
    (tmp_path / "tests").mkdir()
    write("", "tests/__init__.py")
    done = shell('"$PY" -c "import tests.helpers"', ROOT, PYTHONPATH=str(tmp_path))
    assert done.stderr == ""


@pytest.mark.slow
def test_from_a_zip_the_library_works_and_a_lesson_names_the_fix(tmp_path):
    for package in ("mlbook", "chapters"):
        shutil.copytree(ROOT / package, tmp_path / "copy" / package)
    archive = shutil.make_archive(str(tmp_path / "ml"), "zip", tmp_path / "copy")
    code = "from mlbook import *; x = Table.from_columns({'a': [1, 2]})\n"
    code += "print(DecisionTreeClassifier().fit(x, [0, 1]).predict(x))"
    assert shell('"$PY" -Sc "$CODE"', tmp_path, CODE=code, PYTHONPATH=archive).stdout == "[0, 1]\n"
    assert "unzip mlbook" in shell('"$PY" -Sm mlbook run 03', tmp_path, PYTHONPATH=archive).stderr
