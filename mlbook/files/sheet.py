"""Chapter 2: a CSV file's cells, trimmed but still as text, column by column."""

import os
from array import array
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from os import PathLike
from typing import NamedTuple
from unicodedata import normalize

from mlbook.files.header import (
    INDEX,
    column_names,
    find_header,
    is_index,
    is_total,
    looks_like_data,
)
from mlbook.files.records import HEAD_RECORDS, Record, Records
from mlbook.shortcuts.text_store import TextStore
from mlbook.support.display import counted
from mlbook.support.errors import DataError, no_such_column
from mlbook.support.limits import MAX_COLUMNS, MAX_FILE_BYTES
from mlbook.support.settings import check_choice

CHUNK_RECORDS = 256
BLOCK_CHARACTERS = 8_000_000


class Column(NamedTuple):
    """A column of text. Most have few `distinct` cells, and only those need to be parsed."""

    name: str
    cells: list[str]
    distinct: list[str]
    sheet: "Sheet"

    def place(self, cell: str) -> str:
        """Where `cell` first stands, for a message."""
        line = self.sheet.lines[self.cells.index(cell)]
        return f"{self.sheet.path}, line {line}, column {self.name!r}"

    def error(self, cell: str, problem: str) -> DataError:
        return DataError(f"{self.place(cell)}: {cell[:40]!r} {problem}")


class Sheet(NamedTuple):
    """A table of text, and the line on which each row starts."""

    path: str
    delimiter: str
    stores: dict[str, TextStore]
    lines: Sequence[int]

    def column(self, name: str) -> Column:
        return Column(name, *self.stores[name].read(), self)


def sheet_of(columns: Mapping[str, Sequence[str]], source: str) -> Sheet:
    """A sheet of cells that come from somewhere other than a file, such as a request."""
    stores = {name: TextStore() for name in columns}
    for name, cells in columns.items():
        stores[name].extend(cells)
    n_rows = max(map(len, columns.values()), default=0)
    return Sheet(source, ",", stores, range(1, n_rows + 1))


class CsvFile:
    """A file whose header has been read. Its rows can then be read `whole`, or in `blocks`.

    With `header=False` every line is a row, and the columns are named "1", "2" and so on. With
    `header=True` the header is believed even if it looks like data.
    """

    def __init__(
        self,
        path: str | PathLike[str],
        encoding: str = "utf-8",
        delimiter: str | None = None,
        header: bool | None = None,
    ) -> None:
        check_choice("header", header, [None, True, False])
        self.path = os.fspath(path)
        self.records = Records(self.path, encoding, delimiter)
        head = list(islice(self.records, HEAD_RECORDS))
        if not head:
            raise DataError(f"{self.path} is empty; it needs a header line and then the rows")
        rows = [cells for _, cells in head]
        self.titles = 0 if header is False else find_header(rows)
        self.first_line, first = head[self.titles]
        self._place = f"{self.path}, line {self.first_line}"
        self._above_rows = 0 if header is False else self.titles + 1
        numbered = [str(number) for number in range(1, len(first) + 1)]
        self._header = numbered if header is False else column_names(first)
        self.names = [name for name in self._header if name]
        self._first_rows = head[self._above_rows :]
        self._check_header(is_believed=header is not None)

    def find(self, name: str) -> str:
        """The column that `name` means."""
        return match_column(name, self.names, self.path)

    def whole(self) -> Sheet:
        """Every row at once."""
        if os.path.getsize(self.path) > MAX_FILE_BYTES:
            limit = f"{MAX_FILE_BYTES // 10**6} MB"
            raise DataError(f"{self.path} is past the limit of {limit}; use fewer rows")
        return next(self.blocks(None))

    def blocks(self, most_rows: int | None) -> Iterator[Sheet]:
        """The rows in sheets that each take little memory. There is always at least one."""
        records = islice(self.records, self._above_rows, None)
        size = min(most_rows or CHUNK_RECORDS, CHUNK_RECORDS)
        stores, lines, characters = [TextStore() for _ in self._header], array("L"), 0
        while chunk := list(islice(records, size)):
            if most_rows and (len(lines) + size > most_rows or characters > BLOCK_CHARACTERS):
                yield self._sheet(stores, lines)
                stores, lines, characters = [TextStore() for _ in self._header], array("L"), 0
            numbers, rows = zip(*chunk, strict=True)
            if set(map(len, rows)) != {len(stores)}:
                self._check_widths(chunk)
            lines.extend(numbers)
            for store, cells in zip(stores, zip(*rows, strict=False), strict=False):
                store.extend(cells)
            characters += sum(map(len, map("".join, rows))) if most_rows else 0
        if len(self._first_rows) > 1:
            self._check_last_row(lines[-1], rows[-1])
        yield self._sheet(stores, lines)

    def _sheet(self, stores: Sequence[TextStore], lines: Sequence[int]) -> Sheet:
        """The named columns. One with no name must be empty, or be an index at the front."""
        kept = {}
        for number, (name, store) in enumerate(zip(self._header, stores, strict=True), start=1):
            if name:
                kept[name] = store
            elif any(cells := store.read()[0]):
                if any(kept) or not is_index(cells):
                    raise DataError(
                        f"{self._place}: column {number} has values but no name; give it one"
                    )
                kept[INDEX] = store
        return Sheet(self.path, self.records.delimiter, kept, lines)

    def _check_header(self, is_believed: bool) -> None:
        if (width := len(self._header)) > MAX_COLUMNS:
            raise DataError(
                f"{self._place}: {width:,} columns are past the limit of {MAX_COLUMNS:,}"
            )
        if not is_believed and looks_like_data(self._header, [r for _, r in self._first_rows]):
            raise DataError(
                f"{self._place} looks like data, not a header; use --no-header (header=False) to "
                "number the columns, or --header (header=True) if those are their names"
            )
        for name, count in Counter(self.names).items():
            if count > 1:
                raise DataError(
                    f"{self._place}: {count} columns are named {name!r}; give each its own name, "
                    "or use --no-header if that line is data"
                )

    def _check_widths(self, records: Sequence[Record]) -> None:
        """A record has a cell for each column, and may trail empty ones."""
        width = len(self._header)
        for line, cells in records:
            if len(cells) >= width and not "".join(cells[width:]).strip():
                continue
            message = (
                f"{self.path}, line {line} has {counted(len(cells), 'cell')} but line "
                f"{self.first_line} has {width}; delete any notes around the table, and give "
                "each row one cell a column, with quotes around any that holds a delimiter"
            )
            if width == 1 and self.records.delimiter == ",":
                message += ". For one column of decimal commas, use --delimiter ';'"
            elif all(len(row) == width + 1 for _, row in self._first_rows):
                message += ". From R, save with row.names=FALSE"
            raise DataError(message)

    def _check_last_row(self, line: int, row: Sequence[str]) -> None:
        """Refuse a row of totals, which a model would take for one enormous example.

        A word such as Total marks one, unless an earlier row has it too, as a category.
        """
        for position, word in enumerate(map(str.strip, row[: len(self._header)])):
            if is_total(word):
                rows = islice(self.records, self._above_rows, None)
                if line == next(at for at, cells in rows if cells[position].strip() == word):
                    raise DataError(
                        f"{self.path}, line {line}: {word!r} marks a row of totals; delete it"
                    )


def match_column(name: str, names: Collection[str], where: str = "the table") -> str:
    """The name itself if it is one of `names`, or else the only one that is `folded` the same."""
    if name in names:
        return name
    matches = [known for known in names if folded(known) == folded(str(name))]
    if len(matches) != 1:
        raise no_such_column(name, filter(None, names), where)
    return matches[0]


def folded(text: str) -> str:
    """The text without differences of letter case, character width or spacing.

    >>> folded(" New\\xa0 York"), folded("\\uff2d")
    ('new york', 'm')
    """
    return " ".join(normalize("NFKC", text).casefold().split())
