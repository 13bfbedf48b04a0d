"""The `mlbook` command: parse the arguments, start one command, and report a mistake in one line.

Each command's module is imported only when it is chosen, so that `mlbook run` starts quickly.
"""

import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from mlbook.apps.arguments import build_parser
from mlbook.support.display import show
from mlbook.support.errors import MlbookError

INTERRUPTED = 130
READER_LEFT = 141


def start() -> int:
    """The program's entry point.

    We make many objects and few reference cycles, so Python's search for those is mostly wasted
    work. It is made rare while the command runs, and skipped at exit.
    """
    gc.set_threshold(100_000)
    warnings.formatwarning = lambda message, *_, **__: f"mlbook: warning: {message}\n"
    status = main(sys.argv[1:])
    gc.freeze()
    return status


def main(argv: Sequence[str]) -> int:
    """Run a command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        parser = build_parser(argv[0] if argv else None)
        args = parser.parse_args(argv)
        if args.command is None:
            parser.print_help()
            return 0
        status = import_module(f"mlbook.apps.commands.{args.command}").main(args)
        sys.stdout.flush()
        return int(status or 0)
    except MlbookError as error:
        print(f"mlbook: {show(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("mlbook: interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:  # as in `mlbook run 08 | head`; Python would complain again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return READER_LEFT
