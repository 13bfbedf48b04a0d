"""Chapter 17, further reading: questions about blanks and categories, for chapter 3's `walk`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Row = Mapping[str, Any]  # a cell is a number, a text, or None for a blank


class NumberSplit(NamedTuple):
    """Is the number at most the threshold? With a threshold of inf, it asks only about blanks."""

    column: str
    threshold: float
    blank_goes_left: bool
    gain: float = 0.0

    def goes_left(self, row: Row) -> bool:
        value = row[self.column]
        return self.blank_goes_left if value is None else bool(value <= self.threshold)


class CategorySplit(NamedTuple):
    """Is the text one of the categories? A blank or an unseen text goes right."""

    column: str
    categories: tuple[str, ...]
    gain: float = 0.0

    def goes_left(self, row: Row) -> bool:
        return row[self.column] in self.categories
