"""Chapter 2: a CSV file's cells, trimmed but still as text, column by column.

The file is read a few hundred records at a time, and equal cells share one string. A large table
has few distinct cells, so it stays small, and each distinct cell is later parsed only once.
"""

import codecs
import csv
import os
from array import array
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from operator import itemgetter
from os import PathLike
from typing import NamedTuple, TextIO

from mlbook.files.header import (
    HEAD_RECORDS,
    check_last_row,
    column_names,
    column_positions,
    find_delimiter,
    find_header,
    split_cells,
)
from mlbook.support.display import counted
from mlbook.support.errors import DataError, SettingError, no_such_column
from mlbook.support.limits import MAX_FILE_BYTES

CHUNK_RECORDS = 256
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Sheet(NamedTuple):
    """A table of text, each column's distinct cells, and the line on which each row starts."""

    path: str
    delimiter: str
    columns: dict[str, list[str]]
    distinct: dict[str, list[str]]
    lines: Sequence[int]

    def find(self, name: str) -> str:
        """The column that `name` means."""
        return match_column(name, self.columns, self.path)

    def place(self, name: str, cell: str) -> str:
        """Where `cell` first stands in a column, for a message."""
        return f"{self.path}, line {self.lines[self.columns[name].index(cell)]}, column {name!r}"


def match_column(name: str, names: Collection[str], where: str = "the table") -> str:
    """The name itself if it is one of `names`, or else its only match in another letter case."""
    if name in names:
        return name
    matches = [known for known in names if known.casefold() == str(name).strip().casefold()]
    if len(matches) != 1:
        raise no_such_column(name, filter(None, names), where)
    return matches[0]


def read_sheet(
    path: str | PathLike[str], encoding: str = "utf-8", delimiter: str | None = None
) -> Sheet:
    """Read a file. With no `delimiter`, its first lines show whether it is a comma, ; or tab."""
    path = os.fspath(path)
    if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
        raise SettingError(f"delimiter must be one character such as ';', not {delimiter!r}")
    try:
        _check_file(path)
        codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
        with open(path, encoding=codec, newline="") as file:
            return _read(path, file, delimiter)
    except OSError as error:
        raise DataError(f"cannot read {path}: {error.strerror}") from None
    except LookupError:
        raise SettingError(f"{encoding!r} is not a text encoding; try utf-8 or cp932") from None
    except UnicodeError:
        raise DataError(
            f"{path} is not {encoding.upper()} text; save it as CSV UTF-8, or name its encoding "
            "(--encoding cp932 for Japanese Excel, cp1252 for Western, utf-16 for Unicode Text)"
        ) from None


def read_header(
    path: str | PathLike[str], encoding: str = "utf-8", delimiter: str | None = None
) -> list[str]:
    """The names of a file's columns."""
    return [name for name in read_sheet(path, encoding, delimiter).columns if name]


def _check_file(path: str) -> None:
    size = os.path.getsize(path)
    if not os.path.isfile(path):
        raise DataError(f"{path} is a folder or a pipe; name a CSV file")
    if size > MAX_FILE_BYTES:
        raise DataError(f"{path} is past the limit of {MAX_FILE_BYTES // 10**6} MB; use fewer rows")
    with open(path, "rb") as file:
        if file.read(4) in WORKBOOK_SIGNATURES:
            raise DataError(f"{path} is a workbook or an archive; save the sheet as CSV UTF-8")


def _read(path: str, file: TextIO, delimiter: str | None) -> Sheet:
    first_lines = list(islice(file, 10 * HEAD_RECORDS))
    if any("\0" in line for line in first_lines):
        raise UnicodeError("text has no NUL characters")
    delimiter = delimiter or find_delimiter(first_lines)
    records = _records(path, chain(first_lines, file), delimiter)
    head = list(islice(records, HEAD_RECORDS))
    if not head:
        raise DataError(f"{path} is empty; it needs a header line and then the rows")
    start = find_header([cells for _, cells in head])
    line, header = head[start]
    names = column_names(header, f"{path}, line {line}")
    columns, distinct, lines = _gather(path, chain(head[start + 1 :], records), len(names), line)
    if lines:
        check_last_row(columns, f"{path}, line {lines[-1]}")
    kept = column_positions(names, columns, f"{path}, line {line}").items()
    return Sheet(
        path, delimiter, {n: columns[i] for n, i in kept}, {n: distinct[i] for n, i in kept}, lines
    )


def _records(path: str, lines: Iterator[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record that is not empty, with the line on which it starts."""
    reader = split_cells(lines, delimiter)
    line = 1
    try:
        for cells in reader:
            if cells and (cells[0].strip() or "".join(cells).strip()):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise DataError(
            f"{path}, line {line}: a quoted cell is broken or too long ({str(error)!r}); "
            "close each quote just before a delimiter, and double any quote inside a cell"
        ) from None


def _gather(
    path: str, records: Iterator[tuple[int, list[str]]], width: int, header_line: int
) -> tuple[list[list[str]], list[list[str]], Sequence[int]]:
    """Turn records into trimmed columns, each one's distinct cells, and the rows' lines."""
    columns: list[list[str]] = [[] for _ in range(width)]
    shared: list[dict[str, str]] = [{} for _ in range(width)]
    lines = array("L")
    while chunk := list(islice(records, CHUNK_RECORDS)):
        numbers, rows = zip(*chunk, strict=True)
        lines.extend(numbers)
        if set(map(len, rows)) != {width}:
            for line, cells in chunk:
                _check_width(width, cells, f"{path}, line {line}", header_line)
        for column, seen, new in zip(columns, shared, zip(*rows, strict=False), strict=False):
            column += _shared_copies(new, seen)
    return columns, [list(seen.values()) for seen in shared], lines


def _shared_copies(cells: Sequence[str], seen: dict[str, str]) -> Sequence[str]:
    """Each cell's one trimmed copy in `seen`. Mostly all are there, and one call fetches them."""
    if len(cells) > 1:
        with suppress(KeyError):
            return tuple(itemgetter(*cells)(seen))
    return list(map(seen.setdefault, cells, map(str.strip, cells)))


def _check_width(width: int, cells: list[str], place: str, header_line: int) -> None:
    """A record has a cell for each column, and may trail empty ones."""
    if len(cells) < width or "".join(cells[width:]).strip():
        raise DataError(
            f"{place} has {counted(len(cells), 'cell')} but the header on line {header_line} "
            f"names {width}; delete any notes around the table, and give each row one cell a "
            "column, with quotes around any that holds a delimiter"
        )
