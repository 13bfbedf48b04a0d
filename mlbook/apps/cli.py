"""The `mlbook` command: parse the arguments, start one command, and report a mistake in one line.

Each command's module is imported only when it is chosen, so that `mlbook run` starts quickly.
"""

import gc
import os
import signal
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module

from mlbook import MlbookError, fast
from mlbook.apps import console
from mlbook.apps.arguments import build_parser
from mlbook.support.display import show

FAILED = 1
INTERRUPTED = 130
READER_LEFT = 141
ON_OWN_DATA = ("train", "compare", "predict", "evaluate", "explain", "serve")


def start() -> int:
    """The program's entry point.

    We make many objects and few reference cycles, so Python's search for those is mostly wasted
    work. It is made rare while the command runs, and skipped at exit.
    """
    if sys.stderr is None:  # `print` would send the notes to standard output
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:
        console.note("standard output is closed; send it to a file instead")
        return FAILED
    is_cpython = sys.implementation.name == "cpython"  # PyPy's collector has no such settings
    if is_cpython:
        gc.set_threshold(100_000)
    warnings.formatwarning = lambda message, *_, **__: f"mlbook: warning: {show(str(message))}\n"
    console.notice_short_writes()
    with _tidying_up_if_stopped():
        status = main(sys.argv[1:])
    console.abandon_broken_output()
    if is_cpython:
        gc.freeze()
    return status


class _Stopped(BaseException):
    """Its one argument is the signal."""


@contextmanager
def _tidying_up_if_stopped() -> Iterator[None]:
    """Before `kill` or a closed terminal ends us, let drafts be removed and children stopped."""

    def stop(number: int, _: object) -> None:
        raise _Stopped(number)

    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, stop)
    try:
        yield
    except _Stopped as stopped:
        signal.signal(stopped.args[0], signal.SIG_DFL)
        signal.raise_signal(stopped.args[0])
        sys.exit(128 + stopped.args[0])  # a container's first process ignores that signal


def main(argv: Sequence[str]) -> int:
    """Run a command and return its exit status."""
    console.show_any_character()
    try:
        status = _run(argv)
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as in `mlbook run 08 | head`
        return READER_LEFT
    except KeyboardInterrupt:
        status, problem = INTERRUPTED, "interrupted"
    except MlbookError as error:
        status, problem = FAILED, str(error)
    except OSError as error:
        doing = f"use {error.filename}" if error.filename else "finish the output"
        status, problem = FAILED, f"cannot {doing}: {error.strerror or error}"
    except MemoryError:
        status, problem = FAILED, "out of memory; use fewer rows or columns, or a smaller model"
    console.note(problem)  # by now the failed command's memory is free again
    return status


def _run(argv: Sequence[str]) -> int:
    """A command's `main` returns its status, or nothing if all went well."""
    parser = build_parser(argv[0] if argv else None)
    args = parser.parse_args(argv)
    if args.command is None:
        parser.print_help()
        return 0
    with fast.on_any_table() if args.command in ON_OWN_DATA else nullcontext():
        return int(import_module(f"mlbook.apps.commands.{args.command}").main(args) or 0)
