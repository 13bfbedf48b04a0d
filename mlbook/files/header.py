"""Chapter 2: finding the table in a CSV file, from the file's first records.

People's files differ in what stands above, beside and below the table.

>>> find_header([["Prices", ""], ["item", "price"], ["tea", "1.5"]])
1
>>> looks_like_data(["39", "State-gov"], [["50", "Private"]])
True
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from mlbook.files.numbers import is_blank_word, is_number, parse_number
from mlbook.support.cells import present

INDEX = ""  # the name of the unnamed first column in which pandas and R number their rows
TOTALS = {"total", "totals", "grand total", "sum", "計", "合計", "総計"}
TOTALS |= {"summe", "gesamt", "gesamtergebnis", "somme", "total général"}
YEARS = range(1700, 2200)
Cells = Sequence[str]


def find_header(records: Sequence[Cells]) -> int:
    """The position of the header: the first record that is not a title or a note above it."""
    full = max(map(_filled, records))
    start = next(i for i, record in enumerate(records) if not _is_title(record, full))
    lone_titles = all(_filled(record) == 1 for record in records[:start])
    # Numbers suggest data. What we took for a title is then more likely a header that is too short.
    if start and any(map(is_number, map(str.strip, records[start]))):
        return start if lone_titles and full > 2 else 0
    return start


def _is_title(record: Cells, full: int) -> bool:
    """A title fills at most half of the table's width, and starts at its left edge."""
    return _filled(record) <= full / 2 and (bool(record[0].strip()) or full > 2)


def _filled(record: Cells) -> int:
    return sum(1 for cell in record if cell.strip())


def looks_like_data(names: Cells, rows: Sequence[Cells]) -> bool:
    """Whether a supposed header is really one more row, like those below it.

    A word above a column of numbers is a name. With no such word, the line is data if it has a
    number above numbers, or a date above dates, or a word that comes again in its own column.
    """
    numbers, numbers_below, recurs = [], [], False
    for position, name in enumerate(names):
        if not name or is_blank_word(name):
            continue
        below = [row[position].strip() for row in rows if position < len(row)]
        values = [cell for cell in below if cell and not is_blank_word(cell)]
        if not all(map(is_number, values)):
            recurs |= name in values or (name[0].isdigit() and _shape(name) == _shape(values[0]))
        elif is_number(name):
            numbers.append(name)
            numbers_below += values[:1]
        elif values:
            return False
    return recurs or (bool(numbers) and not _are_headings(numbers, numbers_below))


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "0", cell)


def _are_headings(names: Cells, first_row: Cells) -> bool:
    """Whether numbers name their columns: years, positions from 0 or 1, or rising wavelengths.

    One or two such numbers may be chance, so they count only above numbers of another sort.
    """
    numbers, below = (
        present(parse_number(cell.replace(",", ".")) for cell in cells)
        for cells in (names, first_row)
    )
    if len(numbers) < len(names):
        return False
    if all(n in YEARS for n in numbers):
        return not any(n in YEARS for n in below) or len(numbers) > 2
    if numbers[0] in (0, 1) and all(b - a == 1 for a, b in pairwise(numbers)):
        return len(numbers) > 2 or (len(numbers) == 2 and any(n % 1 for n in below))
    return len(numbers) > 5 and all(a < b for a, b in pairwise(numbers))


def column_names(header: Cells) -> list[str]:
    """The header's names, trimmed, up to the last one. An unnamed column's name is ""."""
    names = [cell.strip() for cell in header]
    while not names[-1]:
        names.pop()
    return [INDEX if name == "Unnamed: 0" else name for name in names]  # pandas names an index so


def is_index(cells: Cells) -> bool:
    """Whether a column only numbers or names its rows."""
    return all(map(str.isdigit, cells)) or len(set(cells)) == len(cells)


def is_total(cell: str) -> bool:
    """Whether a cell is one of the words that head a row of totals."""
    return cell.rstrip(": ").lower() in TOTALS
