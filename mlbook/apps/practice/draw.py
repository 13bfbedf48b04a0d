"""Random values for an exercise's inputs, of the kinds on which a wrong answer shows."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from mlbook.algorithms.ch03_tree import Example, Leaf, Node, Split
from mlbook.apps.practice.calls import Call

LABELS: list[list[Any]] = [["b", "a", "d", "c"], [2, 0, 10, 1], [0, 1], ["no", "yes"]]
COLUMNS = ["size", "age", "fare", "rooms", "year"]


class Draw(Random):
    """A seeded generator. `size` is how long to make a list, and it grows from 1.

    Every number is a whole count of sixteenths. Floats hold those exactly, so that sums which tie
    on paper also tie in every right answer.
    """

    size = 1

    def number(self) -> float:
        """Mostly a small whole number, so that repeats and zeros are common."""
        kind = self.random()
        if kind < 0.6:
            return self.randint(-2, 4)
        if kind < 0.85:
            return self.randint(-8, 20) / 4
        if kind < 0.93:
            return self.randint(-32, 32) / 16
        return self.randint(-150, 150)

    def numbers(self, n: int | None = None) -> list[float]:
        return [self.number() for _ in self._positions(n)]

    def positive(self) -> float:
        return self.choice([1, 1, 2, 3, 5, 0.5, 0.25, 1.5, 0.0625])

    def zero_or_positive(self) -> float:
        """The strength of a penalty or of smoothing, of which there is sometimes none."""
        return 0 if self.random() < 0.2 else self.positive()

    def weights(self, n: int | None = None) -> list[float]:
        """Numbers above 0, which are sometimes all 1."""
        is_even = self.random() < 0.25
        return [1 if is_even else self.positive() for _ in self._positions(n)]

    def labels(self, n: int | None = None) -> list[Any]:
        """Up to four classes, which are either words or whole numbers from 0."""
        classes = self.choice(LABELS)
        return [self.choice(classes) for _ in self._positions(n)]

    def with_blanks(self, cells: Iterable[Any]) -> list[Any]:
        """The cells, with about three in ten of them blank."""
        return [None if self.random() < 0.3 else cell for cell in cells]

    def list_or_tuple(self, cells: Iterable[Any]) -> Sequence[Any]:
        """An answer must take both, since a table's columns are tuples."""
        return list(cells) if self.random() < 0.7 else tuple(cells)

    def width(self) -> int:
        """A number of columns: up to 4, and no more than `size`."""
        return self.randint(1, min(self.size, 4))

    def names(self, n: int | None = None) -> list[str]:
        """The names of n columns, or of `width()` columns, in no particular order."""
        return self.sample(COLUMNS, self.width() if n is None else n)

    def matrix(self, rows: int, columns: int) -> list[list[float]]:
        return [self.numbers(columns) for _ in range(rows)]

    def points(self, n: int, width: int) -> list[tuple[float, ...]]:
        """A `matrix` whose rows are tuples."""
        return [tuple(row) for row in self.matrix(n, width)]

    def row(self, columns: Iterable[str]) -> dict[str, float]:
        return {column: self.number() for column in columns}

    def examples(self) -> list[Example]:
        """Chapter 3's examples, with unequal weights."""
        columns = self.names()
        pairs = zip(self.labels(), self.weights(), strict=True)
        return [Example(self.row(columns), label, weight) for label, weight in pairs]

    def tree(self, columns: Sequence[str], leaves: int | None = None) -> Node | Leaf:
        """A tree of any shape, with `size` leaves. Each leaf answers "a", "b" or "c"."""
        leaves = leaves or self.size
        if leaves == 1:
            return Leaf(self.choice("abc"), self.randint(1, 9))
        split = Split(self.choice(columns), self.number(), self.positive())
        on_left = self.randint(1, leaves - 1)
        return Node(split, self.tree(columns, on_left), self.tree(columns, leaves - on_left))

    def maybe(self, **options: Sequence[Any]) -> dict[str, Any]:
        """Keyword arguments. Each is one of its values or, half of the time, is left out."""
        given = [name for name in options if self.random() < 0.5]
        return {name: self.choice(options[name]) for name in given}

    def generator(self) -> Call:
        """The argument for a function that takes an `rng`."""
        return Call(Random, self.randrange(100))

    def _positions(self, n: int | None) -> range:
        return range(self.size if n is None else n)
