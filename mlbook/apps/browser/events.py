"""Telling the page what happens. Every event is plain text, and the page shows it as that."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TypeAlias

from mlbook.apps.lessons.report import Block, Picture, Words, as_text
from mlbook.apps.practice.output import Output

Send: TypeAlias = Callable[[str, str], None]  # is given an event's kind and its text
MOST_LINES = 500


class Console(io.TextIOBase):
    """Whatever is written to it goes to the page."""

    def __init__(self, send: Send) -> None:
        self._send = send

    def write(self, text: str) -> int:
        self._send("printed", text)
        return len(text)


class Errors(io.TextIOBase):
    """Standard error. It says that it is a terminal, so that slow loops draw a progress line."""

    def __init__(self, send: Send, output: Output) -> None:
        self._send, self._output = send, output

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if text.startswith("\r"):
            self._send("progress", text.strip())
            return len(text)
        return self._output.write(text)


@contextmanager
def printing_to_page(send: Send) -> Iterator[Output]:
    """Within the block, what is printed goes to the page, up to a limit."""
    output = Output(Console(send), MOST_LINES)
    with redirect_stdout(output), redirect_stderr(Errors(send, output)):
        yield output


def send_block(send: Send, block: Block) -> None:
    """A block of a lesson's report. There is no matplotlib here to draw a figure."""
    if isinstance(block, Words) and block.style != "code":
        send(block.style, block.text)
    elif not isinstance(block, Picture):
        send("code", as_text(block))
