"""Chapter 2: finding the table in a CSV file, from the file's first records.

People's files differ in what separates the cells, and in what stands above and beside the table.

>>> find_delimiter(["Prices, 2026\\n", "item;price\\n", "tea;1,5\\n"])
';'
>>> find_header([["Prices", ""], ["item", "price"], ["tea", "1.5"]])
1
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from typing import TYPE_CHECKING

from mlbook.files.numbers import parse_number
from mlbook.support.cells import present
from mlbook.support.errors import DataError
from mlbook.support.limits import MAX_COLUMNS

if TYPE_CHECKING:
    from _csv import Reader

DELIMITERS = "\t;,"  # a tie goes to the earlier one, which is less often a part of a cell
HEAD_RECORDS = 100
INDEX = ""  # the name of the unnamed first column in which pandas and R number their rows
TOTALS = ("total", "totals", "grand total", "sum", "計", "合計", "総計")
Record = Sequence[str]


def split_cells(lines: Iterable[str], delimiter: str) -> "Reader":
    """A strict CSV reader, so that a stray quote swallows no rows, that allows padded cells."""
    padded = rf'(?<!")("(?:[^"]|"")*+") *(?={re.escape(delimiter)}|\r?$)'
    tidy = (re.sub(padded, r"\1", line) if '" ' in line else line for line in lines)
    return csv.reader(tidy, delimiter=delimiter, strict=True, skipinitialspace=True)


def find_delimiter(lines: Sequence[str]) -> str:
    """The delimiter that cuts the most records into the same number of cells, two or more."""

    def agreement(delimiter: str) -> int:
        widths: Counter[int] = Counter()
        records = split_cells(lines, delimiter)
        with suppress(csv.Error):  # the wrong delimiter trips over the quotes
            widths.update(len(cells) for cells in islice(records, HEAD_RECORDS) if len(cells) > 1)
        return max(widths.values(), default=0)

    scores = {delimiter: agreement(delimiter) for delimiter in DELIMITERS}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ","


def find_header(records: Sequence[Record]) -> int:
    """The position of the header: the first record that is not a title or a note above it."""
    full = max(map(_filled, records))
    start = next(i for i, record in enumerate(records) if not _is_title(record, full))
    lone_titles = all(_filled(record) == 1 for record in records[:start])
    # Numbers suggest data. What we took for a title is then more likely a header that is too short.
    if _numbers(records[start]) and not (lone_titles and full > 2):
        return 0
    return start


def column_names(header: Record, place: str) -> list[str]:
    """The header's names, trimmed, up to the last one. An unnamed column's name is ""."""
    names = [cell.strip() for cell in header]
    while not names[-1]:
        names.pop()
    if len(names) > MAX_COLUMNS:
        raise DataError(f"{place}: {len(names):,} columns are past the limit of {MAX_COLUMNS:,}")
    numbers = _numbers(names)
    rising = all(a < b for a, b in pairwise(numbers))
    years_or_positions = rising and (len(numbers) > 5 or not any(n % 1 for n in numbers))
    if len(numbers) >= len(names) / 2 and not years_or_positions:
        raise DataError(f"{place} looks like data, not a header; add a line that names the columns")
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            raise DataError(f"{place}: {count} columns are named {name!r}; give each its own name")
    return ["" if name == "Unnamed: 0" else name for name in names]  # pandas names an index so


def _is_title(record: Record, full: int) -> bool:
    """A title fills at most half of the table's width, and starts at its left edge."""
    return _filled(record) <= full / 2 and (bool(record[0].strip()) or full > 2)


def _filled(record: Record) -> int:
    return sum(1 for cell in record if cell.strip())


def _numbers(record: Record) -> list[float]:
    return present(parse_number(cell.strip().replace(",", ".")) for cell in record)


def column_positions(names: list[str], columns: list[list[str]], place: str) -> dict[str, int]:
    """Where each column is. One with no name must be empty, or be an index at the front."""
    positions: dict[str, int] = {}
    for position, (name, cells) in enumerate(zip(names, columns, strict=True)):
        if name or (any(cells) and positions.keys() <= {INDEX} and _is_index(cells)):
            positions[name] = position
        elif any(cells):
            raise DataError(f"{place}: column {position + 1} has values but no name; give it one")
    return positions


def _is_index(cells: list[str]) -> bool:
    return all(map(str.isdigit, cells)) or len(set(cells)) == len(cells)


def check_last_row(columns: list[list[str]], place: str) -> None:
    """Refuse a row of totals, which a model would take for one enormous example."""
    for cells in columns:
        if cells[-1].rstrip(":").lower() in TOTALS and cells.count(cells[-1]) == 1:
            raise DataError(f"{place}: {cells[-1]!r} marks a row of totals; delete it")
