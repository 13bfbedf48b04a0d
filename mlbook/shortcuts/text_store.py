"""Holding a column of text in little memory, and quickly, while its file is read.

As separate strings, a file's cells would take ten times the file's size. Where cells repeat, equal
ones share a string. Where few do, searching for a copy of each is what takes the time, so each
batch is joined into one string instead. A table of measurements loads three times as fast.
"""

from collections.abc import Sequence
from contextlib import suppress
from operator import itemgetter

ENOUGH_TO_JUDGE = 200  # different cells, before a column can count as seldom repeating
LONG = 50_000  # rows, from which sharing equal cells is worth its time again, for the memory
SEPARATOR = "\0"


class TextStore:
    """A column's cells, added a batch at a time.

    >>> store = TextStore()
    >>> store.extend(["a", " b", "a"])
    >>> store.read()
    (['a', 'b', 'a'], ['a', 'b'])
    """

    def __init__(self) -> None:
        self._copies: dict[str, str] = {}
        self._shared: list[str] = []
        self._joined: list[str | Sequence[str]] = []

    def extend(self, cells: Sequence[str]) -> None:
        if len(self._copies) < max(ENOUGH_TO_JUDGE, len(self._shared) / 2):
            self._shared += _shared_copies(cells, self._copies)
        else:
            joined = SEPARATOR.join(cells)
            self._joined.append(joined if joined.count(SEPARATOR) < len(cells) else cells)

    def read(self) -> tuple[list[str], list[str]]:
        """The trimmed cells, and the different ones among them in order of first appearance.

        The second list may have repeats, where removing them would cost more than it saves.
        """
        if not self._joined:
            return self._shared, list(self._copies.values())
        cells = self._shared.copy()
        for batch in self._joined:
            cells += map(str.strip, batch.split(SEPARATOR) if isinstance(batch, str) else batch)
        if len(cells) < LONG:
            return cells, cells
        copies: dict[str, str] = {}
        return list(map(copies.setdefault, cells, cells)), list(copies)

    def has_any(self, characters: str) -> bool:
        """Whether one of these characters is in some cell."""
        texts = [
            "".join(self._copies),
            *(b if isinstance(b, str) else "".join(b) for b in self._joined),
        ]
        return any(character in text for text in texts for character in characters)


def _shared_copies(cells: Sequence[str], copies: dict[str, str]) -> Sequence[str]:
    """Each cell's one trimmed copy. Mostly all are there already, and one call fetches them."""
    if len(cells) > 1:
        with suppress(KeyError):
            return tuple(itemgetter(*cells)(copies))
    return list(map(copies.setdefault, cells, map(str.strip, cells)))
