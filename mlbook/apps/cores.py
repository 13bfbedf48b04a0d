"""Run independent jobs on every core.

Python computes on one core at a time, so the jobs go to other processes. A job, its result and
the function travel there by pickle: the function must be a top-level one, or a `partial` of one.

Each worker has a pipe of its own, which ends when the worker does. The standard library's pools
share one pipe, and wait on it for ever if a worker is lost halfway through sending a result.
"""

import io
import os
import signal
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, TypeVar

from mlbook.support.errors import MlbookError

Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_WORKERS = 61  # Windows can wait for no more


def count_cores() -> int:
    """The cores that this process may use, or as many as PYTHON_CPU_COUNT says."""
    asked = os.environ.get("PYTHON_CPU_COUNT", "")
    if asked.isdecimal() and int(asked):
        return int(asked)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_on_cores(function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """Yield `function(job)` for each job, in order, each as soon as it is ready.

    A job's warnings and its error are raised here, in its turn. However the loop ends, no worker
    is left running. With one core or one job, everything runs in this process.
    """
    jobs = list(jobs)
    count = min(count_cores(), len(jobs), MOST_WORKERS)
    if count < 2:
        yield from map(function, jobs)
        return
    with _workers(count) as pipes:
        yield from _share_out(function, jobs, pipes) if pipes else map(function, jobs)


@contextmanager
def _workers(count: int) -> Iterator[list[Any]]:
    """A pipe to each worker. There are fewer if the system refuses more, and none in a worker."""
    from multiprocessing import Pipe, Process, current_process  # slow to import

    workers = {}
    try:
        with _ctrl_c_postponed(), suppress(OSError):
            for _ in range(0 if current_process().daemon else count):
                ours, theirs = Pipe()
                with theirs:
                    worker = Process(target=_work, args=(theirs, ours), daemon=True)
                    worker.start()
                workers[ours] = worker
        yield list(workers)
    finally:
        for pipe, worker in workers.items():
            worker.kill()
            worker.join()
            pipe.close()


def _share_out(
    function: Callable[[Job], Result], jobs: list[Job], idle: list[Any]
) -> Iterator[Result]:
    from multiprocessing.connection import wait

    waiting = enumerate(jobs)
    busy: dict[Any, int] = {}
    done: dict[int, Any] = {}
    for turn in range(len(jobs)):
        try:
            while True:
                for number, job in islice(waiting, len(idle)):
                    busy[pipe := idle.pop()] = number
                    pipe.send((function, job))
                if turn in done:
                    break
                ready = wait(busy)
                idle = [pipe for pipe in busy if pipe in ready]
                done |= {busy.pop(pipe): pipe.recv() for pipe in idle}
        except (EOFError, OSError):
            raise MlbookError(
                "a worker process was stopped, perhaps for lack of memory; use fewer rows"
            ) from None
        result, error, caught = done.pop(turn)
        for warning in caught:
            warnings.warn(warning, stacklevel=3)
        if error:
            raise error
        yield result


@contextmanager
def _ctrl_c_postponed() -> Iterator[None]:
    """Workers inherit this, so none prints a traceback for a Ctrl-C that comes as it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Any, parents_end: Any) -> None:
    """Do jobs until the parent goes. Ctrl-C and the progress line are left to it."""
    from threading import Thread
    from traceback import format_exc

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stderr = io.StringIO()
    parents_end.close()
    with suppress(RuntimeError):  # with no thread, it notices only when its job is done
        Thread(target=_leave_with_parent, daemon=True).start()
    while True:
        function, job = pipe.recv()
        with warnings.catch_warnings(record=True, action="always") as caught:
            try:
                pipe.send((function(job), None, [warning.message for warning in caught]))
            except Exception as error:
                error.add_note(format_exc())
                pipe.send((None, error, []))


def _leave_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
