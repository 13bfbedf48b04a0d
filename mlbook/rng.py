"""Random numbers that are the same as the book's.

Ruby, NumPy and Python all use the Mersenne Twister, but they seed it and draw from it in
different ways. This class does both as Ruby's `Random.new(seed)` and NumPy's `RandomState(seed)`
do, so that a shuffle picks the very rows that the book's did. The algorithms take any
`random.Random`, and the library passes them this one.

>>> Random(0).shuffled(range(10))
[2, 8, 4, 9, 1, 6, 7, 3, 0, 5]
>>> rng = Random(0)
>>> round(rng.gauss(), 6), round(rng.gauss(), 6)
(1.764052, 0.400157)
"""

import random
from collections.abc import Iterable, Sequence
from math import log, sqrt
from typing import Any, TypeVar

from mlbook.algorithms.ch02_preprocessing import shuffled
from mlbook.support.settings import check_seed, check_whole

T = TypeVar("T")


class Random(random.Random):
    """A stream of random numbers, fixed by its seed."""

    def __init__(self, seed: int = 0) -> None:
        check_seed("seed", seed)
        self._first_seed = int(seed)
        state = [self._first_seed]
        for i in range(1, 624):
            state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + i) & 0xFFFFFFFF)
        self.setstate((3, (*state, 624), None))

    def __repr__(self) -> str:
        return f"Random({self._first_seed})"

    def _draw(self) -> int:
        return self.getrandbits(32)

    def _randbelow(self, n: int) -> int:
        """What `randrange` and `choice` draw by: just enough bits, again if they come out high."""
        if n == 1:
            return 0
        mask = (1 << (n - 1).bit_length()) - 1
        while (value := self._draw() & mask) >= n:
            pass
        return value

    def sample(self, population: Sequence[T], k: int, *, counts: Any = None) -> list[T]:
        """k different items, each drawn from those that are left."""
        left = list(population)
        check_whole("the size of a sample", k, least=0, most=len(left))
        return [left.pop(self._randbelow(len(left))) for _ in range(k)]

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """A draw from a bell curve. The polar method makes two, and keeps one for the next call."""
        value, self.gauss_next = self.gauss_next, None  # type: ignore[has-type]
        while value is None:
            x, y = 2 * self.random() - 1, 2 * self.random() - 1
            if 0 < (square := x * x + y * y) < 1:
                scale = sqrt(-2 * log(square) / square)
                value, self.gauss_next = y * scale, x * scale
        return float(mu + sigma * value)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in random order."""
        return shuffled(items, self)
