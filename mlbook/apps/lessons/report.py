"""What a lesson tells its results to, and how they look on a console.

A report passes each block to one function as it comes. `print_block` is the console's; the HTML
page collects the same blocks.
"""

from collections.abc import Callable, Iterable, Sequence
from textwrap import fill, indent
from typing import Any, NamedTuple, TypeAlias

from mlbook.support.cells import Cell
from mlbook.support.display import align, counted, show
from mlbook.table import Table

CONSOLE_WIDTH = 100


class Words(NamedTuple):
    """A "heading", a paragraph of "text", or "code" whose lines stay as they are."""

    style: str
    text: str


class Rows(NamedTuple):
    """A table, and a note to go below it."""

    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    note: str = ""


class Picture(NamedTuple):
    """What makes a figure, and a sentence on how to read it."""

    make: Callable[[], Any]
    caption: str


Block: TypeAlias = Words | Rows | Picture


class Report:
    """A lesson's output."""

    def __init__(self, emit: Callable[[Block], None]) -> None:
        self._emit = emit

    def heading(self, text: str) -> None:
        self._emit(Words("heading", show(text)))

    def text(self, text: str) -> None:
        self._emit(Words("text", show(text)))

    def code(self, text: str) -> None:
        self._emit(Words("code", text))

    def table(
        self, header: Sequence[Cell], rows: Iterable[Sequence[Cell]], digits: int = 4
    ) -> None:
        """A table whose floats have `digits` decimal places."""
        written = [[f"{c:z.{digits}f}" if isinstance(c, float) else c for c in row] for row in rows]
        self._emit(Rows(header, written))

    def preview(self, table: Table, most: int = 5) -> None:
        """The first rows of a Table, and its size."""
        size = f"{counted(len(table), 'row')}, {counted(len(table.names), 'column')}"
        note = f"(the first {most} of {size})" if len(table) > most else ""
        self._emit(Rows(table.names, table.head(most).tuples(table.names), note))

    def figure(self, make: Callable[[], Any], caption: str) -> None:
        """What makes a figure, which a console never calls, and a sentence on how to read it."""
        self._emit(Picture(make, show(caption)))


def print_block(block: Block, width: int = CONSOLE_WIDTH) -> None:
    """Print a block and an empty line. A console has no place for figures."""
    if not isinstance(block, Picture):
        print(as_text(block, width), end="\n\n", flush=True)


def as_text(block: Words | Rows, width: int = CONSOLE_WIDTH) -> str:
    if isinstance(block, Rows):
        return indent(f"{align(block.header, block.rows)}\n{block.note}".removesuffix("\n"), "  ")
    if block.style == "heading":
        return f"## {block.text}"
    if block.style == "text":
        return fill(block.text, width, break_long_words=False, break_on_hyphens=False)
    return indent(block.text, "  ")
