"""The text columns that hold something other than categories: dates, and free text."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from mlbook import DataError, DateParts, Table, mean
from mlbook.algorithms.ch19_words import words_of
from mlbook.files.numbers import is_blank_word
from mlbook.support.cells import Cell, kind_of, present
from mlbook.support.date_text import looks_like_date, may_be_no_month

SAMPLE = 200  # different cells are enough to tell what a column holds
SHARE_OF_DATES = 0.9
FEWEST_WORDS = 6  # on average; people's names have about four
MOST_CATEGORIES = 50


class Dates(NamedTuple):
    """A column's order of day and month, if it needs one, and each row's days since 1970.

    A column of times of day has no `times`.
    """

    order: str | None
    times: Sequence[Cell]


def find_dates(table: Table, dropped: Collection[str], order: str | None) -> dict[str, Dates]:
    """Each column of dates. Dropped ones come last, and are passed over if they cannot be read."""
    dates = {}
    for name in sorted(table.names, key=lambda name: name in dropped):
        if not holds_dates(table.cells(name)):
            continue
        try:
            step, parts = DateParts(name, order).fit_transform(table.select(name))
        except DataError as error:
            if name not in dropped:
                raise DataError(f"{error}. If these are not dates, use --text") from None
        else:
            times = parts.cells(f"{name}:trend") if "trend" in step.parts else ()
            dates[name] = Dates(step.order, times)
    if order and not dates:
        raise DataError("--dates is given, but no column holds dates; write them like 2026-01-31")
    return dates


def compact_dates(x: Table) -> dict[str, list[str | None]]:
    """The columns in which every number is a date such as 20260131, as the text that they are."""
    return {
        name: [None if cell is None else str(cell) for cell in x.cells(name)]
        for name in x.names
        if x.kind(name) == "number"
        and all(map(_is_compact_date, x.cells(name)))
        and len(set(present(x.cells(name)))) > 1
    }


def _is_compact_date(cell: Cell) -> bool:
    return cell is None or (type(cell) is int and cell > 10**7 and looks_like_date(str(cell)))


def free_text_columns(x: Table, asked: Collection[str]) -> list[str]:
    """The columns whose words are to be counted."""
    for name in asked:
        if name not in x or x.kind(name) != "text":
            raise DataError(f"--words needs a feature that holds text, and {name!r} is not one")
    return [name for name in x.names if name in asked or is_free_text(x.cells(name))]


def holds_dates(cells: Sequence[Cell]) -> bool:
    """Whether nine in ten of a column's different cells are dates or times.

    The rest are then mistakes, which `DateParts` will point out.
    """
    texts = [text for text in _sample(cells) if not is_blank_word(text)]
    if len(texts) < 2 or all(map(may_be_no_month, texts)):
        return False
    return sum(map(looks_like_date, texts)) >= SHARE_OF_DATES * len(texts)


def is_free_text(cells: Sequence[Cell]) -> bool:
    """Whether the cells average six words or more, and are too varied to be categories.

    >>> is_free_text([f"Shall we meet at gate {n} tonight?" for n in range(10, 20)])
    True
    >>> is_free_text(["I do not agree with this at all", "I agree with all of this"] * 10)
    False
    """
    texts = _sample(cells)
    if len(texts) <= max(5, min(MOST_CATEGORIES, len(present(cells)) / 2)):
        return False
    return mean_words(texts) >= FEWEST_WORDS


def mean_words(cells: Sequence[Cell]) -> float:
    """About how many words a column's different texts have."""
    return mean([len(words_of(text)) for text in _sample(cells)] or [0])


def _sample(cells: Sequence[Cell]) -> list[str]:
    """The different texts of a column, or an even spread of them."""
    texts = present(dict.fromkeys(cells)) if kind_of(cells) == "text" else []
    return list(islice(texts, 0, None, len(texts) // SAMPLE or 1))
