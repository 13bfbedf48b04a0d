"""Chapter 2: finding the table in a CSV file, from the file's first records.

People's files differ in what stands above, beside and below the table.

>>> find_header([["Prices", ""], ["item", "price"], ["tea", "1.5"]])
1
>>> looks_like_data(["39", "State-gov"], [["50", "Private"]])
True
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from mlbook.files.csv_writer import unguarded
from mlbook.files.numbers import is_blank_word, is_number, parse_number
from mlbook.support.cells import present

INDEX = ""  # the name of the unnamed first column in which pandas and R number their rows
TOTALS = {"total", "totals", "grand total", "sum", "計", "合計", "総計"}
TOTALS |= {"summe", "gesamt", "gesamtergebnis", "somme", "total général"}
YEARS = range(1700, 2200)
MOST_SUBHEADINGS = 4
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
    number above numbers, or if more of its other cells fit their columns than stand out from them.
    """
    numbers, numbers_below, n_fitting, n_standing_out = [], [], 0, 0
    for name, values in _above_values(names, rows):
        if all(map(is_number, values)):
            if is_number(name):
                numbers.append(name)
                numbers_below += values[:1]
            elif values:
                return False
        elif name in values or (name[0].isdigit() and _shape(name) == _shape(values[0])):
            n_fitting += 1
        elif _stands_out(name, values):
            n_standing_out += 1
    has_data_numbers = bool(numbers) and not _are_headings(numbers, numbers_below)
    return has_data_numbers or n_fitting > n_standing_out


def _stands_out(name: str, values: Cells) -> bool:
    """Whether a cell that does not come again is above categories, or is a word above non-words."""
    n_words = sum(map(_is_word, values))
    return _are_categories(values) or (_is_word(name) and n_words < len(values) / 2)


def _is_word(cell: str) -> bool:
    return cell.replace("_", "").isalpha()


def _are_categories(values: Cells) -> bool:
    return len(values) >= 10 and min(Counter(values).values()) > 1


def count_subheadings(rows: Sequence[Cells]) -> int:
    """How many of the rows under a header look like more of it, as a row of units does."""
    counts = range(1, min(MOST_SUBHEADINGS + 1, len(rows)))
    fits = (n for n in counts if all(_is_subheading(row, rows[n:]) for row in rows[:n]))
    return max(fits, default=0)


def _is_subheading(row: Cells, rows: Sequence[Cells]) -> bool:
    """It has nothing like the cells below it, and repeats itself or stands above regular cells."""
    words, stands_out = [], False
    for cell, values in _above_values(row, rows):
        if _shape(cell) in map(_shape, values) or is_number(cell):
            return False
        are_numbers = len(values) > 1 and all(map(is_number, values))
        stands_out |= _are_categories(values) or are_numbers or (cell in words and len(values) > 1)
        words.append(cell)
    return stands_out


def _above_values(row: Cells, rows: Sequence[Cells]) -> Iterator[tuple[str, list[str]]]:
    """Each of a row's cells, with the cells below it. Blanks are left out of both."""
    for column in zip_longest(row, *rows, fillvalue=""):
        top, *below = ("" if is_blank_word(cell.strip()) else cell.strip() for cell in column)
        if top:
            yield top, list(filter(None, below))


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


def column_names(header: Sequence[Cells]) -> list[str]:
    """Each column's words in the header's lines, up to the last that has any. No name is ""."""
    columns = zip_longest(*header, fillvalue="")
    names = [unguarded(" ".join(filter(None, map(str.strip, words)))) for words in columns]
    while names and not names[-1]:
        names.pop()
    return [INDEX if name == "Unnamed: 0" else name for name in names]  # pandas names an index so


def told_apart(names: Cells) -> list[str]:
    """The names, with the column's number after any that an earlier column has."""
    earlier: set[str] = set()
    distinct = []
    for number, name in enumerate(names, start=1):
        distinct.append(f"{name} ({number})" if name and name in earlier else name)
        earlier.add(name)
    return distinct


def is_index(cells: Cells) -> bool:
    """Whether a column only numbers or names its rows."""
    filled = list(filter(None, cells))
    return all(map(str.isdigit, filled)) or len(set(filled)) == len(filled) > len(cells) / 2


def is_total(cell: str) -> bool:
    """Whether a cell is one of the words that head a row of totals."""
    return cell.rstrip(": ").lower() in TOTALS
