"""Chapter 2: from a CSV file's bytes to its records, each a list of cells.

A record is usually one line, but a quoted cell may run over several.

>>> find_delimiter(["Prices, 2026\\n", "item;price\\n", "tea;1,5\\n"])
';'
"""

import codecs
import csv
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TextIO, TypeAlias

from mlbook.files.csv_writer import BLANK_ROW
from mlbook.support.errors import DataError, SettingError

DELIMITERS = "\t;,"  # a tie goes to the earlier one, which is less often a part of a cell
HEAD_RECORDS = 100
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

Record: TypeAlias = tuple[int, list[str]]  # the line on which it starts, and its cells


class Records:
    """A file's records, but for the empty and the `skipped`. Each loop reads the file afresh.

    After a whole loop, `empty_lines` lists the empty ones, but for blank ones at the very end.
    """

    def __init__(self, path: str, encoding: str, delimiter: str | None, skipped: range) -> None:
        if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
            raise SettingError(f"delimiter must be one character such as ';', not {delimiter!r}")
        self.path, self.encoding, self.skipped = path, encoding, skipped
        with self._open() as file:
            first_bytes = file.buffer.read(4)
            if first_bytes in WORKBOOK_SIGNATURES:
                raise DataError(f"{path} is a workbook or an archive; save the sheet as CSV UTF-8")
            file.seek(0)
            first_lines = list(islice(file, 2 * HEAD_RECORDS))
            if any("\0" in line for line in first_lines[:1]):
                raise UnicodeError("a header has no NUL characters")
            self.delimiter = delimiter or find_delimiter(first_lines)
            file.seek(0)
            self.quoted = self.delimiter != "\t" or not has_bare_quotes(file)
        self.is_unmarked_utf8 = _is_utf8(encoding) and not first_bytes.startswith(codecs.BOM_UTF8)
        self.empty_lines: list[int] = []

    def __iter__(self) -> Iterator[Record]:
        last_filled, width, empty = 0, 0, {}
        with self._open() as file:
            for line, cells, text in split_cells(file, self.delimiter, self.quoted, self.path):
                if line in self.skipped:
                    continue
                if "".join(cells).strip() or (
                    len(cells) == width and text.rstrip(",\r\n") == BLANK_ROW
                ):
                    last_filled, width = line, len(cells)
                    yield line, cells
                else:
                    empty[line] = len(cells)
        self.empty_lines = [at for at, width in empty.items() if at < last_filled or width > 1]

    @contextmanager
    def _open(self) -> Iterator[TextIO]:
        path = self.path
        if os.path.exists(path) and not os.path.isfile(path):
            raise DataError(f"{path} is a folder or a pipe; name a CSV file")
        try:
            codec = "utf-8-sig" if _is_utf8(self.encoding) else self.encoding
            with open(path, encoding=codec, newline="") as file:
                yield file
        except OSError as error:
            raise DataError(f"cannot read {path}: {error.strerror}") from None
        except LookupError:
            raise SettingError(
                f"{self.encoding!r} is not a text encoding; try utf-8 or cp932"
            ) from None
        except UnicodeError:
            raise DataError(
                f"{path} is not {self.encoding.upper()} text; save it as CSV UTF-8, or name its "
                "encoding (--encoding cp932 for Japanese Excel, cp1252 for Western, utf-16 for "
                "Unicode Text)"
            ) from None


def split_cells(
    lines: Iterable[str], delimiter: str, quoted: bool = True, path: str = ""
) -> Iterator[tuple[int, list[str], str]]:
    """Each record's first line's number, its cells, and its last line as written.

    The reader is strict, so that a stray quote swallows no rows. It would refuse spaces after a
    closing quote too, so those are taken out first.
    """
    end = re.escape(delimiter)
    padded = rf'(?<![^{end}])( *"(?:[^"]|"")*+"?)(?: *(?={end}|\r?$))?'
    start, text = 1, ""

    def unpadded() -> Iterator[str]:
        nonlocal text
        for number, text in enumerate(lines, start=1):
            if quoted and '" ' in text:
                opened = '"' if number > start else ""  # only a quoted cell runs on to a new line
                yield re.sub(padded, r"\1", opened + text).removeprefix(opened)
            else:
                yield text

    reader = csv.reader(
        unpadded(),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        strict=True,
        skipinitialspace=True,
    )
    try:
        for cells in reader:
            yield start, cells, text
            start = reader.line_num + 1
    except csv.Error as error:
        raise DataError(f"{path}, line {start}: {_in_plain_words(error)}") from None


def find_delimiter(lines: Sequence[str]) -> str:
    """The delimiter that cuts the most records into the same number of cells, two or more."""

    def agreement(delimiter: str, quoted: bool = True) -> int:
        widths: Counter[int] = Counter()
        records = islice(split_cells(lines, delimiter, quoted), HEAD_RECORDS)
        with suppress(DataError):  # the wrong delimiter trips over the quotes
            widths.update(len(cells) for _, cells, _ in records if len(cells) > 1)
        return max(widths.values(), default=0)

    scores = {delimiter: agreement(delimiter) for delimiter in DELIMITERS}
    if any("\t" in line for line in lines[:1]):
        scores["\t"] = max(scores["\t"], agreement("\t", quoted=False))
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ","


def has_bare_quotes(file: TextIO) -> bool:
    """Whether the quotation marks in a tab-separated file are ordinary characters.

    Spreadsheets put quotes around a cell, as in CSV, but most other programs write text between
    tabs as it is. A file is of the second kind if, read as the first, a quote is broken or
    swallows whole rows. One whose very first cell is in quotes is of the first kind.
    """
    if re.match(r'"[^"\t]*"\t', file.readline()) or not any('"' in line for line in file):
        return False
    file.seek(0)
    try:
        cells = (cell for _, record, _ in split_cells(file, "\t") for cell in record)
        return any("\t" in cell and len(cell.splitlines()) > 1 for cell in cells)
    except DataError:
        return True


def _is_utf8(encoding: str) -> bool:
    return codecs.lookup(encoding).name in ("utf-8", "utf-8-sig")


def _in_plain_words(error: csv.Error) -> str:
    if "field limit" in str(error):
        limit = f"{csv.field_size_limit():,} characters"
        return f"a cell is past the limit of {limit}; shorten it, or close its quote"
    return (
        "a quoted cell is broken; close each quote just before a delimiter, and double any quote "
        "inside a cell"
    )
