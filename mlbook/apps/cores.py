"""Run independent jobs on every core.

Python computes on one core at a time, so the jobs go to other processes. A job, its result and
the function travel there by pickle: the function must be a top-level one, or a `partial` of one.
"""

import io
import os
import signal
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from mlbook.support.errors import MlbookError

Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_WORKERS = 61  # Windows can wait for no more


def count_cores() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_on_cores(function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """Yield `function(job)` for each job, in order, each as soon as it is ready.

    A job's warnings and its error are raised here, in its turn. However the loop ends, no worker
    is left running. With one core or one job, everything runs in this process.
    """
    jobs = list(jobs)
    workers = min(count_cores(), len(jobs), MOST_WORKERS)
    if workers < 2:
        yield from map(function, jobs)
        return

    # These take longer to import than a short lesson takes to run.
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        try:
            with _ctrl_c_postponed():
                futures = [pool.submit(_run, function, job) for job in jobs]
            for future in futures:
                result, caught = future.result()
                for warning in caught:
                    warnings.warn(warning, stacklevel=2)
                yield result
        except BaseException as error:
            for worker in set(active_children()) - others:
                worker.terminate()
            if isinstance(error, BrokenProcessPool):
                raise MlbookError(
                    "a worker process was stopped, perhaps for lack of memory; use fewer rows"
                ) from None
            raise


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


def _start_worker() -> None:
    """Leave Ctrl-C and the progress line to the parent, and never outlive it."""
    from multiprocessing import parent_process
    from threading import Thread

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stderr = io.StringIO()
    Thread(target=leave_with_parent, daemon=True).start()


def _run(function: Callable[[Job], Result], job: Job) -> tuple[Result, list[Warning | str]]:
    with warnings.catch_warnings(record=True, action="always") as caught:
        return function(job), [warning.message for warning in caught]
