"""Jobs on every core."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
import warnings

import pytest

from mlbook import ConvergenceWarning, MlbookError, SettingError
from mlbook.apps import cores
from mlbook.apps.catalog import CHAPTERS, find_chapter
from mlbook.apps.cores import count_cores, map_on_cores
from mlbook.apps.lessons.lesson import Lesson, Options
from tests.helpers import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(cores, "count_cores", lambda: 2)


def python(code, **settings):
    start = "from mlbook.apps import cores; cores.count_cores = lambda: 2\n"
    # A shell has its background jobs ignore Ctrl-C.
    start += "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [sys.executable, "-uc", start + code], cwd=ROOT, text=True, **pipes, **settings
    )


def test_results_come_in_the_order_of_the_jobs():
    assert list(map_on_cores(abs, [-3, 1, -2])) == [3, 1, 2]


def test_one_job_or_one_core_needs_no_other_process(monkeypatch):
    assert list(map_on_cores(lambda job: os.getpid(), [1])) == [os.getpid()]
    monkeypatch.setattr(cores, "count_cores", lambda: 1)
    assert list(map_on_cores(lambda job: os.getpid(), [1, 2])) == [os.getpid()] * 2


def test_a_lesson_uses_other_processes_only_when_its_options_say_so():
    def processes(options):
        return Lesson(print, options, CHAPTERS[0]).map(eval, ["__import__('os').getpid()"] * 2)

    assert processes(Options()) == [os.getpid()] * 2
    assert os.getpid() not in processes(Options(every_core=True))


def test_a_result_does_not_wait_for_later_jobs_and_leaving_early_stops_them():
    results = map_on_cores(time.sleep, [0, 600, 600])
    assert next(results) is None
    results.close()
    assert multiprocessing.active_children() == []


def test_a_job_s_error_and_warning_reach_the_caller():
    with pytest.raises(SettingError, match="no chapter '99'"):
        list(map_on_cores(find_chapter, ["08", "99"]))
    with pytest.warns(ConvergenceWarning, match="slow"):
        list(map_on_cores(warnings.warn, [ConvergenceWarning("slow")] * 2))


def test_a_worker_that_dies_is_an_error_of_ours():
    with pytest.raises(MlbookError, match="worker process was stopped"):
        list(map_on_cores(os._exit, [1, 1]))


def test_the_environment_may_say_how_many_cores_to_use(monkeypatch):
    monkeypatch.setenv("PYTHON_CPU_COUNT", "7")
    assert count_cores() == 7


@pytest.mark.parametrize(
    ("kind", "error"), [(threading.Thread, RuntimeError), (multiprocessing.Process, OSError)]
)
def test_the_jobs_are_done_when_no_thread_or_process_can_be_started(monkeypatch, kind, error):
    def refuse(_):
        raise error

    monkeypatch.setattr(kind, "start", refuse)
    assert list(map_on_cores(abs, [-3, 1, -2])) == [3, 1, 2]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize(
    ("then", "words"),
    [("os._exit(1)", "worker process was stopped"), ("os.kill(os.getppid(), 2)", "Interrupt")],
    ids=["lost", "ctrl-c"],
)
def test_a_worker_that_has_sent_half_a_result_hangs_nothing(then, words):
    job = (
        "import os, time; from multiprocessing.connection import Connection as C\n"
        "def half(pipe, message, send=C._send):\n"
        f"    send(pipe, message[:6]); {then}; time.sleep(600)\n"
        "C._send = half"
    )
    process = python(f"list(cores.map_on_cores(eval, [{f'exec({job!r}, {{}})'!r}, '0']))")
    assert words in process.communicate(timeout=60)[1]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_ctrl_c_ends_every_worker_without_a_traceback(method):
    process = python(
        f"import multiprocessing, time; multiprocessing.set_start_method({method!r})\n"
        "try:\n"
        "    for result in cores.map_on_cores(time.sleep, [0, 600, 600, 600]): print(result)\n"
        "except KeyboardInterrupt: print('interrupted')",
        start_new_session=True,
    )
    assert process.stdout.readline() == "None\n"
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=60) == ("interrupted\n", "")


@pytest.mark.slow
def test_workers_do_not_outlive_a_killed_parent():
    process = python(
        "import time\nfor r in cores.map_on_cores(time.sleep, [0, 600, 600]): print(r)"
    )
    process.stdout.readline()
    process.kill()
    assert process.communicate(timeout=60)[0] == ""  # the pipe closes once no worker holds it
