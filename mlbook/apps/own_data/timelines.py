"""The columns that could say when each row happened, and whether the rows follow them."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import correlation
from typing import Any, NamedTuple
from unicodedata import normalize

from mlbook import DataError, Table
from mlbook.apps.own_data.groups import is_named_like_an_id
from mlbook.apps.own_data.text_columns import SHARE_OF_DATES, Dates
from mlbook.files.header import YEARS
from mlbook.files.numbers import plain_numbers
from mlbook.support.cells import Cell, kind_of, present
from mlbook.support.date_text import MONTHS

FEWEST_DATES = 10  # with fewer different ones, only the user can ask for a split by time
FEWEST_YEARS = 5
IN_ORDER = 0.9
DATE_NAME = r"(?i:(^|[^a-z])(date|datetime|timestamp)($|[^a-z]))|[a-z]Date$|日付|日時"
MONTH_NAME = r"(?i)(month|mnth|quarter|qtr|月|四半期)$|^(month|quarter)[^a-z]|^(mon|q)$"
BIRTHDAY = r"(?i)birth|(^|[^a-z])(born|dob)($|[^a-z])|生年|誕生"
DAYS_OF_A_MONTH = range(1, 32)  # which start again, and so do not say which row is later


class Timeline(NamedTuple):
    """A number for each row, which is larger for a later one, and the columns that gave it.

    The `kind` is "dates", which are read in the given `order`; "numbers"; "years"; or "months",
    which are a column of years and one whose cells have the numbers in `months`.
    """

    kind: str
    columns: Sequence[str]
    times: Sequence[Any]
    order: str | None = None
    months: Mapping[Cell, int] = {}

    @property
    def name(self) -> str:
        return " with ".join(self.columns)

    def is_long(self) -> bool:
        fewest = FEWEST_YEARS if self.kind == "years" else FEWEST_DATES
        return len(set(present(self.times))) >= fewest

    def is_in_order(self) -> bool:
        """Years alone do not count: a catalogue is often sorted by year."""
        return self.kind != "years" and in_order(present(self.times))

    def starts_again(self) -> bool:
        """Whether the times run one way and start again, as for one shop and then the next."""
        times = present(self.times)
        return runs_one_way(times) and not in_order(times) and not is_sorted(times)


def find_timelines(table: Table, dates: Mapping[str, Dates]) -> list[Timeline]:
    """Each column of dates, and then each of numbers that stand for dates or could be years."""
    found = [Timeline("dates", [name], times, order) for name, (order, times) in dates.items()]
    others = table.drop(dates)
    for name in others.names:
        cells = others.cells(name)
        if re.search(DATE_NAME, name):  # such as a spreadsheet's 46023, or Unix time
            times = as_numbers(cells)
            if times and not set(times) <= {None, *DAYS_OF_A_MONTH}:
                found.append(Timeline("numbers", [name], times))
        elif could_be_years(cells) and not is_named_like_an_id(name):
            found.append(years_with_any_months(others, name))
    return [timeline for timeline in found if len(set(present(timeline.times))) > 1]


def could_order_rows(timeline: Timeline) -> bool:
    """A date of birth does not say when a row happened."""
    return not re.search(BIRTHDAY, timeline.name)


def named_timeline(name: str, table: Table, timelines: Sequence[Timeline]) -> Timeline:
    """The timeline that --time names, which may be any column of numbers."""
    for timeline in timelines:
        if timeline.columns[0] == name:
            return timeline
    times = as_numbers(table.cells(name)) if name in table else None
    if not times or len(set(present(times))) < 2:
        raise DataError(
            f"--time needs dates or plain numbers that vary, in a column other than the target, "
            f"and {name!r} is not one; write its times like 2026-01-31 or 2026"
        )
    return Timeline("numbers", [name], times)


def trend_columns(x: Table, used: Timeline, timelines: Sequence[Timeline]) -> list[str]:
    """The features that only tell the time: those of the timelines that keep step with `used`."""
    dated = [row for row, time in enumerate(used.times) if time is not None]
    dated.sort(key=lambda row: used.times[row])
    trends: list[str] = []
    for timeline in [used, *timelines]:
        for name in timeline.columns:
            if name in x and name not in trends:
                cells = timeline.times if timeline.kind == "dates" else x.cells(name)
                values = present(cells[row] for row in dated)
                if kind_of(values) == "number" and (is_sorted(values) or in_order(values)):
                    trends.append(name)
    return trends


def as_numbers(cells: Sequence[Cell]) -> list[Any] | None:
    """The cells as numbers, if that is what they are. A dropped column comes as text."""
    if kind_of(cells) == "text" and not plain_numbers(present(cells)):
        return None
    return [None if cell is None else float(cell) for cell in cells]


def could_be_years(cells: Sequence[Cell]) -> bool:
    """Whether every cell is a whole number from 1700 to 2199.

    >>> could_be_years([1999, None, 2026.0]), could_be_years(["1999"]), could_be_years([1999.5])
    (True, True, False)
    """
    for cell in cells:
        year = str(cell).removesuffix(".0")
        if cell is not None and not (len(year) == 4 and year.isdecimal() and int(year) in YEARS):
            return False
    return True


def years_with_any_months(table: Table, name: str) -> Timeline:
    """The years, with the nearest column of months or quarters, so that March 2026 is 202603.

    A stray cell, such as "unknown", counts as the start of its year.
    """
    years = [None if cell is None else float(cell) for cell in table.cells(name)]
    place = table.names.index(name)
    beside = [other for other in table.names if re.search(MONTH_NAME, other)]
    for other in sorted(beside, key=lambda other: abs(table.names.index(other) - place)):
        cells = present(table.cells(other))
        months = {cell: month_number(cell) for cell in dict.fromkeys(cells)}
        if sum(1 for cell in cells if months[cell]) > SHARE_OF_DATES * len(cells):
            times = [
                100 * year + months[month] if year and month else None
                for year, month in zip(years, table.cells(other), strict=True)
            ]
            return Timeline("months", [name, other], times, months=months)
    return Timeline("years", [name], years)


def month_number(cell: Cell) -> int:
    """The number of a month or quarter, or 0 if the cell is neither.

    >>> [month_number(cell) for cell in (3, "03", "Mar.", "Q3", "3月", 36)]
    [3, 3, 3, 3, 3, 0]
    """
    text = normalize("NFKC", str(cell)).lower().removesuffix(".0").removesuffix(".")
    if found := re.fullmatch(r"[^\W\d]? ?0?([1-9]|1[0-2])[^\W\d]{0,3}", text):
        return int(found[1])
    return MONTHS.get(text, 0)


def is_sorted(times: Sequence[float]) -> bool:
    rising = sorted(times)
    return list(times) in (rising, rising[::-1])


def in_order(times: Sequence[float]) -> bool:
    """Whether the times rise or fall through the file, give or take a few rows.

    >>> in_order([9, 8, 6, 7, 5, 4, 3, 2, 1]), in_order([1, 2, 3, 4, 1, 2, 3, 4])
    (True, False)
    """
    ranks = {time: rank for rank, time in enumerate(sorted(times))}
    return abs(correlation(range(len(times)), [ranks[time] for time in times])) >= IN_ORDER


def runs_one_way(times: Sequence[float]) -> bool:
    """Whether nearly every step goes the same way, or else back to the start.

    >>> runs_one_way([1, 2, 3, 1, 2, 3]), runs_one_way([1, 3, 2, 4, 2, 3])
    (True, False)
    """
    steps = [(before, after) for before, after in pairwise(times) if before != after]
    first, last = min(times), max(times)
    rises = sum(1 for before, after in steps if before < after or after == first)
    falls = sum(1 for before, after in steps if before > after or after == last)
    return max(rises, falls) >= IN_ORDER * len(steps)
