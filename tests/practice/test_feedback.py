"""What a learner sees, on chapter 8's worksheet."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from mlbook.support import extras
from tests.helpers import ROOT
from tests.practice.worksheets import filled_in, handed_out, save

FILE = Path("practice/ch08.py")
ASKS_FOR_EVER = "while True:\n    try: input()\n    except EOFError: pass"
LEAVES_A_THREAD = "import threading, time\nthreading.Thread(target=time.sleep, args=[600]).start()"


def as_a_learner(folder, code, *options, typed=""):
    """Run the real command on the worksheet with `code` added at its end."""
    (folder / "practice").mkdir()
    (folder / FILE).write_text(handed_out("08") + code, encoding="utf-8")
    command = [sys.executable, "-m", "mlbook", "practice", "08", *options]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(
        command, cwd=folder, env=environment, input=typed, capture_output=True, text=True
    )


def test_the_first_run_hands_out_the_file_and_asks_for_one_thing(mlbook):
    words = mlbook("practice", "08").words
    assert FILE.read_text(encoding="utf-8") == handed_out("08")
    assert "0 of 6 exercises pass" in words
    assert "Next: write test_median in practice/ch08.py" in words


def test_a_function_with_no_test_to_write_shows_the_chapters_first_and_a_hint(mlbook):
    save("ch08", handed_out("08") + "import statistics\ndef median(v): return statistics.median(v)")
    words = mlbook("practice", "08", "--hint").words
    assert "for group_medians is red: def test_one_group_has_one_median" in words
    assert words.count("def test_") == 1
    assert "Next: write group_medians in practice/ch08.py. Hint: Go through zip" in words


def test_a_later_function_written_first_and_wrongly_shows_its_own_failure(mlbook):
    work = handed_out("08") + "def group_medians(cells, groups):\n    return {'a': 20}\n"
    save("ch08", work)
    words = mlbook("practice", "08").words
    assert "to do median fails group_medians (1 of 5 tests)" in words
    assert "Test 2 of 5 for group_medians is red" in words
    assert f"ch08.py:{len(work.splitlines())}: return {{'a': 20}} input group_medians([10," in words
    assert "expected {'a': 20.0, 'b': 70} got {'a': 20} Next: mend group_medians" in words
    assert FILE.read_text(encoding="utf-8") == work


@pytest.mark.slow
def test_prints_are_shown_and_a_dataclass_loads(tmp_path):
    code = "from dataclasses import dataclass\n@dataclass\nclass Own:\n    n: 'int'\n"
    code += "def median(cells):\n    print('I got', Own(cells))\n"
    assert "I got Own(n=[1, 2, 90])" in as_a_learner(tmp_path, code).stdout


@pytest.mark.slow
def test_a_breakpoint_opens_a_working_debugger(tmp_path):
    code = "def median(cells):\n    breakpoint()\n    return 0\n"
    typed = "!import time; time.sleep(4)\np cells * 2\nc\n"  # longer than a loop is given
    shown = as_a_learner(tmp_path, code, typed=typed).stdout
    assert "(Pdb) [1, 2, 90, 1, 2, 90]" in shown
    assert "got       0" in shown


@pytest.mark.slow
@pytest.mark.parametrize("loop", ["while True: print('again')", "sum(iter(int, 1))"])
def test_an_endless_loop_is_named_and_the_other_functions_are_still_marked(tmp_path, loop):
    code = f"def median(cells):\n    {loop}\n"
    code += "def categories_of(cells, drop_first=True): return sorted({*cells})[drop_first:]"
    shown = as_a_learner(tmp_path, code).stdout
    assert "did not finish" in shown
    assert f": {loop}" in shown
    assert "passes  categories_of" in shown
    assert len(shown.splitlines()) < 100


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import numpie", "import numpie\n  error     ModuleNotFoundError"),
        ("while True: pass", "did not finish"),
        (ASKS_FOR_EVER, "did not finish"),
        ("import os\ndef median(cells): os._exit(0)", "Python stopped while"),
    ],
)
def test_a_file_that_cannot_be_run_says_why(tmp_path, code, words):
    assert words in as_a_learner(tmp_path, code).stdout


@pytest.mark.slow
def test_a_loop_on_a_random_input_shows_that_input(tmp_path):
    code = "import statistics\ndef median(v):\n    while min(v) < 0: pass\n"
    code += "    return statistics.median(v)"
    shown = as_a_learner(tmp_path, code).stdout
    assert "got = median([-" in shown
    assert "did not finish" in shown


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_a_pause_is_not_taken_for_a_loop(write, tmp_path):
    pid = tmp_path / "pid"
    code = f"import os, signal; open({str(pid)!r}, 'w').write(str(os.getpid()))\n"
    code += "os.kill(os.getpid(), signal.SIGSTOP)"
    file = write(filled_in("08") + code, "ch08.py")
    command = [sys.executable, "-m", "mlbook", "practice", "--check", file]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
        while not pid.exists():
            time.sleep(0.1)
        time.sleep(5)
        os.kill(int(pid.read_text()), signal.SIGCONT)
    assert process.returncode == 0


def test_without_pytest_the_fix_is_the_pip_command(mlbook, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert "pip install pytest" in mlbook("practice", "08").error


def test_starting_again_keeps_the_earlier_work(mlbook):
    save("ch08", "# mine")
    mlbook("practice", "08", "--reset")
    mlbook("practice", "08", "--reset")
    assert FILE.with_name("ch08.old1.py").read_text() == "# mine"
    assert FILE.read_text(encoding="utf-8") == handed_out("08")


def test_a_syntax_error_or_a_tooling_chapter_is_named(mlbook):
    save("ch08", "def broken(:")
    words = mlbook("practice", "08").words
    assert words.startswith("practice/ch08.py:1: def broken(: error SyntaxError")
    assert "no exercises" in mlbook("practice", "05").error


@pytest.mark.slow
def test_a_teachers_check_prints_only_json_and_succeeds_when_all_pass(tmp_path):
    done = as_a_learner(tmp_path, filled_in("08") + "print('noise')\nbreakpoint()", "--check")
    marks = json.loads(done.stdout)
    assert (done.returncode, marks["all_pass"], len(marks["exercises"])) == (0, True, 9)


def test_a_teachers_check_fails_unless_all_pass_and_writes_nothing(mlbook, write):
    result = mlbook("practice", "--check", write("def broken(:", "ch08 handed in.py"))
    marks = json.loads(result.out)
    assert (result.status, marks["all_pass"]) == (1, False)
    assert "in.py:1: def broken(:" in marks["exercises"][-1]["problem"][0]
    assert "cannot read" in mlbook("practice", "08", "--check").error
    assert not FILE.exists()


@pytest.mark.slow
def test_a_folder_is_marked_into_one_table_whatever_its_worksheets_do(mlbook, write, tmp_path):
    (tmp_path / "in/花子").mkdir(parents=True)
    write(filled_in("08"), "in/花子/ch08.py")
    write(filled_in("08") + "def median(values): return 0", "in/=wrong.py")
    write(ASKS_FOR_EVER, "in/asks.py")
    write(b"\xff\x00", "in/binary.py")
    write(filled_in("08") + LEAVES_A_THREAD, "in/thread.py")
    write(filled_in("08") + "def test_a(): assert median([9, 1, 2]) == 2", "in/__bob.py")
    write("", "in/ch03.py")
    result = mlbook("practice", "08", "--check", "in")
    rows = list(csv.DictReader(result.out.removeprefix("\ufeff").splitlines()))
    assert [(row["worksheet"], row["all_pass"], row["passed"], row["median"]) for row in rows] == [
        ("'=wrong.py", "false", "5", "fails"),
        ("__bob.py", "true", "6", "passes"),
        ("asks.py", "false", "0", "broken"),
        ("binary.py", "false", "0", "broken"),
        ("thread.py", "false", "0", "broken"),
        ("花子/ch08.py", "true", "6", "passes"),
    ]
    assert "input     median([1, 2, 90])" in rows[0]["problem"]
    assert all("did not finish" in rows[i]["problem"] for i in (2, 4))
    assert (rows[1]["own_tests_passed"], rows[1]["mistakes_caught"]) == ("1", "1")
    assert (result.status, "left out ch03.py" in result.err) == (1, True)


def test_a_folders_names_and_messages_stay_text(mlbook, write, tmp_path):
    assert "holds no .py file" in mlbook("practice", "08", "--check", tmp_path).error
    write("def broken(;=1+1", "+1.py")
    row = mlbook("practice", "08", "--check", tmp_path).out.splitlines()[1]
    assert row.startswith("'+1.py,false,0,broken,")
    assert "broken(;'=1+1" in row


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_stopping_the_command_stops_the_marker(write, tmp_path):
    pid = tmp_path / "pid"
    code = "import faulthandler, os, time; faulthandler.cancel_dump_traceback_later()\n"
    code += f"open({str(pid)!r}, 'w').write(str(os.getpid())); time.sleep(60)"
    command = [sys.executable, "-m", "mlbook", "practice", "--check", write(code, "ch08.py")]
    with subprocess.Popen(command, cwd=ROOT) as process:
        while not (pid.exists() and pid.read_text()):
            time.sleep(0.1)
        process.terminate()
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)
