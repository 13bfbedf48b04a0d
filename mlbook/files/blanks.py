"""Chapter 2: the values that a user names as meaning "unknown", which we call markers.

>>> markers_by_column([-999, "glucose=0"], ["glucose", "age"])
{'glucose': ('-999', '0'), 'age': ('-999',)}
"""

from collections.abc import Collection, Iterable, Mapping
from shlex import quote
from typing import TypeAlias

from mlbook.files.names import folded, match_column
from mlbook.files.numbers import MARKS, is_blank_word, parse_number, split_unit
from mlbook.support.cells import Cell, as_list, present
from mlbook.support.errors import DataError

Missing: TypeAlias = Cell | Iterable[Cell] | Mapping[str, Iterable[Cell]]


def markers_by_column(
    missing: Missing, names: Collection[str], where: str = "the table"
) -> dict[str, tuple[str, ...]]:
    """The markers of each column that has any.

    `missing` maps columns to their markers, or is a list in which "COL=WORD" is for that column
    and anything else is for all.
    """
    pairs: list[tuple[str, Cell]] = []
    if isinstance(missing, Mapping):
        for name, words in missing.items():
            pairs += [(match_column(name, names, where), word) for word in as_list(words)]
    else:
        for word in as_list(missing):
            pairs += _columns_and_marker(str(word), names, where)
    markers: dict[str, tuple[str, ...]] = {}
    for name, word in pairs:
        markers[name] = (*markers.get(name, ()), str(word).strip())
    return markers


def _columns_and_marker(word: str, names: Collection[str], where: str) -> list[tuple[str, str]]:
    column, equals, marker = word.rpartition("=")
    if equals and folded(column) not in map(folded, names):  # the other "=" is not in the name
        column, _, marker = word.partition("=")
    if any(map(str.isalnum, column)) or column in names:
        return [(match_column(column, names, where), marker)]
    return [(name, word) for name in names]


def marked_numbers(markers: Iterable[str], unit: str | None = None) -> set[float]:
    """The markers that are numbers, bare or in `unit`, so that -999 also stands for -999.0.

    >>> sorted(marked_numbers(["-999", "9,9%", "5 kg", "none"], unit="%"))
    [-999, 9.9]
    """
    numbers: set[float] = set()
    for amount in map(split_unit, markers):
        if amount and amount.unit in ("", unit):
            numbers.update(present(parse_number(amount.digits, mark) for mark in MARKS)[:1])
    return numbers


def check_labels(name: str, labels: Iterable[Cell]) -> None:
    """Refuse a text label such as NA, which may mean "unknown" or may be North America."""
    for label in dict.fromkeys(labels):
        if isinstance(label, str) and is_blank_word(label):
            raise DataError(
                f"the label {label!r} in {name!r} may mean unknown, or may be a class; leave its "
                f"rows out with --missing {quote(f'{name}={label}')}, "
                f"or keep it with --text {quote(name)}"
            )
