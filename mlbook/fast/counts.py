"""Chapter 19's `count_words`, at a byte a cell, in columns that know where they are not zero."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence


class Counts(array):  # type: ignore[type-arg]
    """A column that stands in for a tuple. `rows` are the positions of all but its zeros."""

    rows: list[int]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | array) and tuple(self) == tuple(other)

    __ne__ = object.__ne__

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))


def count_words(documents: Sequence[Sequence[str]], vocabulary: Iterable[str]) -> dict[str, Counts]:
    bags = list(map(Counter, documents))
    kind = "B" if all(max(bag.values()) < 256 for bag in bags if bag) else "I"
    zeros, columns = array(kind, [0]) * len(bags), {}
    for word in vocabulary:
        columns[word] = Counts(kind, zeros)
        columns[word].rows = []
    for row, bag in enumerate(bags):
        for word in bag.keys() & columns.keys():
            columns[word][row] = bag[word]
            columns[word].rows.append(row)
    return columns
