"""Chapter 19: columns of word counts, which are nearly all zeros.

A message holds a dozen of the vocabulary's thousands of words. So we keep each column at a byte a
cell, and let it remember which of its rows are not zero. On 5,500 messages and 3,000 words, that
makes counting and naive Bayes about five times quicker than tuples do, in a fifth of the memory.

>>> columns = count_columns([{"tea": 2}, {}, {"tea": 1, "jam": 1}], ["jam", "tea"])
>>> columns == {"jam": (0, 0, 1), "tea": (2, 0, 1)}
True
>>> bags_of(Table.of_typed(columns), ["jam", "tea"])
[{'tea': 2}, {}, {'jam': 1, 'tea': 1}]
"""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import Any

from mlbook.support.inputs import features, numeric_columns
from mlbook.table import Table


class Counts(array):  # type: ignore[type-arg]
    """A column of whole numbers that stands in for a tuple. `rows` are those that are not zero."""

    rows: list[int]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | array) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))


def count_columns(bags: Sequence[Mapping[str, int]], words: Iterable[str]) -> dict[str, Any]:
    """For each of the words, a column of `bag.get(word, 0) for bag in bags`."""
    found: dict[str, dict[int, int]] = {word: {} for word in words}
    for row, bag in enumerate(bags):
        for word, count in bag.items():
            if word in found:
                found[word][row] = count
    return {word: _column(counts, len(bags)) for word, counts in found.items()}


def _column(counts: Mapping[int, int], length: int) -> Counts:
    fits_a_byte = max(counts.values(), default=0) < 256
    column = Counts("B", bytes(length)) if fits_a_byte else Counts("q", bytes(8 * length))
    for row, count in counts.items():
        column[row] = count
    column.rows = list(counts)
    return column


def bags_of(x: Table, names: Iterable[str]) -> list[dict[str, float]]:
    """For each row, its cells that are not zero, by name. Every cell must hold a number."""
    columns: Mapping[str, Sequence[float]] = numeric_columns(x, names)
    bags: list[dict[str, float]] = [{} for _ in range(len(x))]
    every_row = list(range(len(x)))
    for name, cells in columns.items():
        if isinstance(cells, Counts):
            rows: Iterable[int] = cells.rows
        else:
            rows = compress(every_row, features(x, [name])[name])
        for row in rows:
            bags[row][name] = cells[row]
    return bags
