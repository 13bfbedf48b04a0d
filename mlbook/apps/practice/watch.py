"""Keeping an eye on the learner's code: what it prints, and whether it ever ends."""

import faulthandler
import io
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO

MOST_LINES = 40  # of one function's output


class Watch(io.TextIOBase):
    """Passes output on to the console, under a heading and up to a limit.

    Code that outlasts its time ends the whole process, after its stack is written to `stack_file`.
    Nothing gentler would stop a loop inside a built-in function.
    """

    def __init__(self, console: TextIO, stack_file: TextIO) -> None:
        self.console, self.stack_file = console, stack_file
        self.heading, self.lines, self.debugging = "", 0, False

    @contextmanager
    def over(self, heading: str, seconds: float) -> Iterator[None]:
        """Watch a block. `heading` is printed before its first output.

        The block is not over until the threads that it started are, since Python waits for them.
        """
        earlier = set(threading.enumerate())
        self.heading, self.debugging = heading, False
        faulthandler.dump_traceback_later(seconds, file=self.stack_file, exit=True)
        try:
            with redirect_stdout(self), redirect_stderr(self):
                yield
        finally:
            for thread in set(threading.enumerate()) - earlier:
                if not thread.daemon:
                    thread.join()
            faulthandler.cancel_dump_traceback_later()

    def notice_debugger(self, event: str, _: object) -> None:
        """An audit hook. Once a person is at the keyboard, no limit holds."""
        if event == "pdb.Pdb" or (event == "builtins.input" and sys.stdin.isatty()):
            faulthandler.cancel_dump_traceback_later()
            self.debugging = True
            sys.stdout = self.console

    def write(self, text: str) -> int:
        if self.debugging or self.lines < MOST_LINES:
            self.console.write(f"{self.heading}\n{text}" if self.heading else text)
            self.heading = ""
            self.lines += text.count("\n") + len(text) // 1000
            if self.lines >= MOST_LINES and not self.debugging:
                self.console.write("\n(The rest of this function's output is left out.)\n")
            self.console.flush()
        return len(text)
