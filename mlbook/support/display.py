"""Chapter 2: values and tables as text for a terminal.

>>> print(align(["city", "people"], [["Lyon", 520], ["東京", None]]))
city  people
Lyon     520
東京
"""

from collections.abc import Iterable, Sequence
from reprlib import Repr
from typing import Any
from unicodedata import combining, east_asian_width

BRIEF = 60  # characters


def show(value: Any) -> str:
    """One value for a person to read: six digits, and nothing that a terminal would obey.

    >>> show(1 / 3), show(33.0), show(1234567.8), show(None)
    ('0.333333', '33', '1234568', '')
    """
    if isinstance(value, float):
        return f"{value:.0f}" if 1e5 <= abs(value) < 1e15 else f"{value + 0.0:.6g}"
    text = "" if value is None else str(value)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\u3000\xa0" else repr(c)[1:-1] for c in text)


def brief(value: Any) -> str:
    """A value as Python writes it, or only its size if it is long."""
    if isinstance(value, list | tuple | dict | bytes):
        fits = len(value) <= BRIEF / 4 and len(repr(value)) <= BRIEF
        return repr(value) if fits else f"<{counted(len(value), 'item')}>"
    return show(value) if isinstance(value, float) else repr(value)


def counted(n: int, noun: str) -> str:
    """A count and its noun.

    >>> counted(1, "row"), counted(2500, "row")
    ('1 row', '2,500 rows')
    """
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def listed(parts: Iterable[str], most: int = 12) -> str:
    """A list short enough to read.

    >>> listed("abcd", most=2)
    'a, b and 2 more'
    """
    parts = list(parts)
    return ", ".join(parts[:most]) + (f" and {len(parts) - most:,} more" if parts[most:] else "")


def width(text: str) -> int:
    """How many places the text takes on a terminal. Japanese characters take two."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def shortened(value: Any, most: int, ending: str = "…") -> str:
    """A value, cut to take at most this many places.

    >>> shortened("petal length", 8), shortened("花弁の長さ", 8, "...")
    ('petal l…', '花弁...')
    """
    if width(text := show(value)) <= most:
        return text
    text = text[:most]
    while width(text) > most - len(ending):
        text = text[:-1]
    return text + ending


def holds_figures(cells: Iterable[Any]) -> bool:
    """Whether a column is all numbers, raw or formatted, and so lines up on the right."""
    texts = filter(None, map(show, cells))
    return all(text[-1].isdigit() and text[0] in "-+0123456789" for text in texts)


def align(header: Sequence[Any], rows: Iterable[Sequence[Any]]) -> str:
    """Rows under a header, with every column padded to its widest cell."""
    columns = []
    for cells in zip(header, *rows, strict=True):
        texts = [show(cell) for cell in cells]
        widest = max(map(width, texts))
        pad = str.rjust if holds_figures(cells[1:]) else str.ljust
        columns.append([pad(text, widest - width(text) + len(text)) for text in texts])
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def abridged(record: Any) -> str:
    """A named tuple as Python shows it, but with only the start of a long list.

    >>> from mlbook import holdout
    >>> holdout(20, test_size=0.1)
    Fold(train=[18, 1, 19, 8, 10, 17, 6, 13, 4, 2, 5, 14, ...], test=[15, 12])
    """
    short = Repr()
    short.maxlist = short.maxtuple = 12
    fields = [
        f"{name}=<Table {value.shape}>"
        if hasattr(value, "shape")
        else f"{name}={short.repr(value)}"
        for name, value in record._asdict().items()
    ]
    return f"{type(record).__name__}({', '.join(fields)})"
