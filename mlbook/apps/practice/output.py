"""Showing what the learner's code prints, without letting it flood the marks."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, TypeAlias

MOST_LINES = 40
LONGEST_LINE = 1000
Console: TypeAlias = TextIO | io.TextIOBase


class Output(io.TextIOBase):
    """Passes text on to the console, under a heading and up to a limit."""

    def __init__(self, console: Console, most_lines: int = MOST_LINES) -> None:
        self._console, self._most_lines = console, most_lines
        self._heading, self._is_hidden = "", False
        self.lines = 0.0  # set this to 0 to allow as many again

    @contextmanager
    def shown(self, heading: str) -> Iterator[None]:
        """Show what a block prints, if anything, under this heading."""
        self._heading, self._is_hidden = heading, False
        with redirect_stdout(self), redirect_stderr(self):
            yield

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Drop what a block prints, and pass over its breakpoints."""
        was_hidden, hook = self._is_hidden, sys.breakpointhook
        self._is_hidden = True
        sys.breakpointhook = lambda *args, **kwargs: None
        try:
            with redirect_stdout(self), redirect_stderr(self):
                yield
        finally:
            self._is_hidden, sys.breakpointhook = was_hidden, hook

    def write(self, text: str) -> int:
        if self._is_hidden or self.lines >= self._most_lines:
            return len(text)
        if self._heading:
            self._console.write(f"{self._heading}\n")
            self._heading = ""
        for line in text.splitlines(keepends=True):
            self._console.write(line[: MOST_LINES * LONGEST_LINE])
            self.lines += 1 if line.endswith("\n") else 0.01  # so that dots end too
            self.lines += len(line) / LONGEST_LINE
            if self.lines >= self._most_lines:
                self._console.write("\n(The rest of this output is left out.)\n")
                break
        self._console.flush()
        return len(text)
