"""Chapter 2: a CSV file's cells, trimmed but still as text, column by column."""

import os
import re
from array import array
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import dropwhile, islice
from os import PathLike
from typing import NamedTuple

from mlbook.files import header as headers
from mlbook.files.csv_writer import unguarded
from mlbook.files.names import folded, match_column
from mlbook.files.records import HEAD_RECORDS, Record, Records
from mlbook.support.display import counted
from mlbook.support.errors import DataError, SettingError
from mlbook.support.limits import MAX_COLUMNS, MAX_FILE_BYTES

BLOCK_CHARACTERS = 8_000_000
BATCH_CELLS = 2_000
MOST_SHARED = 50_000  # different cells; one that is first met after so many is seldom met again
NAME_LINES = "say where the header is, as in --header-lines 3 (or 3-4, to join two)"


class TextColumn(NamedTuple):
    """A column of text, which knows where its cells stand."""

    name: str
    cells: list[str]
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
    cells: dict[str, list[str]]
    lines: Sequence[int]

    def column(self, name: str) -> TextColumn:
        return TextColumn(name, self.cells[name], self)


def sheet_of(columns: Mapping[str, Sequence[str]], source: str) -> Sheet:
    """A sheet of cells that come from somewhere other than a file, such as a request."""
    trimmed = {name: [cell.strip() for cell in cells] for name, cells in columns.items()}
    return Sheet(source, ",", trimmed, range(1, max(map(len, columns.values()), default=0) + 1))


class CsvFile:
    """A file whose header has been read. Its rows can then be read `whole`, or in `blocks`.

    With `header=False` every line is a row, and the columns are named "1", "2" and so on. With
    `header=True` the header is believed whatever it looks like. `header=3` or `header="3-5"` gives
    its lines, and `skip_lines` gives lines to leave out in the same way. A last row is not taken
    for totals because of a word among its column's `categories`.
    """

    def __init__(
        self,
        path: str | PathLike[str],
        encoding: str = "utf-8",
        delimiter: str | None = None,
        header: int | str | None = None,
        skip_lines: int | str | None = None,
    ) -> None:
        self.path = os.fspath(path)
        skipped = range(0) if skip_lines is None else _line_range(skip_lines)
        self.records = Records(self.path, encoding, delimiter, skipped)
        self.categories: dict[str, Collection[object]] = {}
        head = list(islice(self.records, HEAD_RECORDS))
        if not head:
            raise DataError(f"{self.path} is empty; it needs a header line and then the rows")
        if header is False:
            self.first_line, self._last_line = head[0][0], 0
            lines = [[str(number) for number in range(1, len(head[0][1]) + 1)]]
        else:
            self.first_line, self._last_line = _header_lines(header, head)
            lines = [cells for at, cells in head if self.first_line <= at <= self._last_line]
        self.titles = sum(at < self.first_line for at, _ in head)
        self._place = f"{self.path}, line {self.first_line}"
        self._first_rows = [record for record in head if record[0] > self._last_line]
        self._header = headers.column_names(lines)
        self._check_header(is_believed=header is not None)
        self._header = headers.told_apart(self._header)
        self.names = [name for name in self._header if name]
        self._known = dict.fromkeys(self.names)  # a wide file's list would be slow to search

    def find(self, name: str) -> str:
        """The column that `name` means."""
        return match_column(name, self._known, self.path)

    def whole(self) -> Sheet:
        """Every row at once."""
        if os.path.getsize(self.path) > MAX_FILE_BYTES:
            limit = f"{MAX_FILE_BYTES // 10**6} MB"
            raise DataError(f"{self.path} is past the limit of {limit}; use fewer rows")
        return next(self.blocks(None))

    def blocks(self, most_rows: int | None) -> Iterator[Sheet]:
        """The rows in sheets that each take little memory. There is always at least one."""
        width = len(self._header)
        cells, lines, characters = _Cells(), array("L"), 0
        for line, row in self._rows():
            if most_rows and (len(lines) >= most_rows or characters > BLOCK_CHARACTERS):
                yield self._sheet(cells.all(), lines)
                cells, lines, characters = _Cells(), array("L"), 0
            if len(row) != width:
                if len(row) < width or "".join(row[width:]).strip():  # it may trail empty cells
                    raise self._wrong_width(line, len(row))
                row = row[:width]
            lines.append(line)
            cells.add(row)
            if most_rows:
                characters += len("".join(row))
        if len(self._first_rows) > 1:
            self._check_last_row(lines[-1], cells.all()[-width:])
        yield self._sheet(cells.all(), lines)

    def _rows(self) -> Iterator[Record]:
        return dropwhile(lambda record: record[0] <= self._last_line, self.records)

    def _sheet(self, row_by_row: list[str], lines: Sequence[int]) -> Sheet:
        """The named columns. One with no name must be empty, or be an index at the front."""
        kept: dict[str, list[str]] = {}
        for number, name in enumerate(self._header, start=1):
            cells = row_by_row[number - 1 :: len(self._header)]
            if not name and any(cells) and (any(kept) or not headers.is_index(cells)):
                problem = f"column {number} has values but no name; give it one, or {NAME_LINES}"
                raise DataError(f"{self._place}: {problem}")
            if name or any(cells):
                kept[name] = cells
        return Sheet(self.path, self.records.delimiter, kept, lines)

    def _check_header(self, is_believed: bool) -> None:
        if (width := len(self._header)) > MAX_COLUMNS:
            limit = f"the limit of {MAX_COLUMNS:,}"
            raise DataError(f"{self._place}: {width:,} columns are past {limit}")
        if not width:
            raise DataError(f"{self._place} is empty, or too far down for a header; {NAME_LINES}")
        if is_believed:
            return
        rows = [cells for _, cells in self._first_rows]
        if more := headers.count_subheadings(rows):
            raise self._long_header(self._first_rows[0][0], self._first_rows[more - 1][0])
        if headers.looks_like_data(self._header, rows):
            raise DataError(
                f"{self._place} looks like data, not a header; use --no-header (header=False) to "
                "number the columns, or --header (header=True) if those are their names"
            )
        for name, own in zip(self._header, headers.told_apart(self._header), strict=True):
            if name != own:
                raise DataError(
                    f"{self._place}: 2 columns are named {name!r}; {NAME_LINES}, or use --header "
                    f"(header=True) to call the second {own!r}, or --no-header if that line is data"
                )

    def _long_header(self, second: int, last: int) -> DataError:
        every = f"{self.first_line}-{last}"
        later = f"{second}-{last}" if second < last else str(last)
        return DataError(
            f"{self.path}, lines {every} look like one header; use --header-lines {every} "
            f"(header={every!r}) to join them, --skip-lines {later} (skip_lines={later!r}) to keep "
            f"only the first, or --header (header=True) if line {second} is a row of data"
        )

    def _wrong_width(self, line: int, n_cells: int) -> DataError:
        width = len(self._header)
        message = (
            f"{self.path}, line {line} has {counted(n_cells, 'cell')} but line {self.first_line} "
            f"has {width}; delete any notes around the table, and give each row one cell a column, "
            "with quotes around any that holds a delimiter"
        )
        if width == 1 and self.records.delimiter == ",":
            message += ". For one column of decimal commas, use --delimiter ';'"
        elif all(len(row) > width for _, row in self._first_rows):
            message += f". From R, save with row.names=FALSE. Under a title, {NAME_LINES}"
        return DataError(message)

    def _check_last_row(self, line: int, row: Sequence[str]) -> None:
        """Refuse a row of totals, which a model would take for one enormous example.

        A word such as Total marks one, unless an earlier row has it too, as a category.
        """
        for position, (name, word) in enumerate(zip(self._header, row, strict=True)):
            known = (folded(str(category)) for category in self.categories.get(name, ()))
            earlier = (cells[position].strip() for at, cells in self._rows() if at < line)
            if headers.is_total(word) and folded(word) not in known and word not in earlier:
                raise DataError(
                    f"{self.path}, line {line}: {word!r} marks a row of totals; delete it or, "
                    "if it is an ordinary row, move it up"
                )


class _Cells:
    """Cells as they are meant, in order. Equal cells share one string, which saves most memory.

    They are trimmed in batches, which is several times quicker than one by one.
    """

    def __init__(self) -> None:
        self._trimmed: list[str] = []
        self._batch: list[str] = []
        self._shared: dict[str, str] = {}

    def add(self, row: list[str]) -> None:
        self._batch += row
        if len(self._batch) >= BATCH_CELLS:
            self._trim_batch()

    def all(self) -> list[str]:
        self._trim_batch()
        return self._trimmed

    def _trim_batch(self) -> None:
        cells = list(map(str.strip, self._batch))
        if "'" in "".join(cells):
            cells = [unguarded(cell) if "'" in cell else cell for cell in cells]
        if len(self._shared) < MOST_SHARED:
            self._trimmed += map(self._shared.setdefault, cells, cells)
        else:
            self._trimmed += map(self._shared.get, cells, cells)
        self._batch = []


def _header_lines(header: int | str | None, head: Sequence[Record]) -> tuple[int, int]:
    """The numbers of the header's first and last lines, as given or as found."""
    if header is None or header is True:
        line = head[headers.find_header([cells for _, cells in head])][0]
        return line, line
    lines = _line_range(header)
    return lines[0], lines[-1]


def _line_range(lines: int | str) -> range:
    """The lines that 3 or "3-4" means."""
    given = re.fullmatch(r"([1-9]\d{0,8})(?:-(\d{1,9}))?", str(lines))
    if not given or not (found := range(int(given[1]), int(given[2] or given[1]) + 1)):
        raise SettingError(f"lines count from 1, as in 3 or '3-4', not {lines!r}")
    return found
