"""Chapter 2: random numbers that are the same as the book's.

Ruby, NumPy and Python all use the Mersenne Twister, but they seed it and draw from it in
different ways. This class does both as Ruby's `Random.new(seed)` and NumPy's `RandomState(seed)`
do, so that a shuffle picks the very rows that the book's did.

>>> Random(0).shuffled(range(10))
[2, 8, 4, 9, 1, 6, 7, 3, 0, 5]
>>> rng = Random(0)
>>> round(rng.normal(), 6), round(rng.normal(), 6)
(1.764052, 0.400157)
"""

import random
from collections.abc import Iterable, Iterator
from math import log, sqrt
from typing import TypeVar

from mlbook.support.settings import check_seed

T = TypeVar("T")


def fisher_yates(items: Iterable[T], rng: "Random") -> list[T]:
    """A new list of the items in random order, by the Fisher-Yates shuffle.

    Go through the positions i from the last down to 1. Swap the item at i with the one at
    `rng.integer(i)`, which is a random position from 0 to i, both included.

    >>> fisher_yates("abc", Random(0))
    ['c', 'b', 'a']
    """
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = rng.integer(i)
        result[i], result[j] = result[j], result[i]
    return result


class Random:
    """A stream of random numbers, fixed by its seed."""

    def __init__(self, seed: int = 0) -> None:
        check_seed(seed)
        self.seed = int(seed)
        state = [self.seed]
        for i in range(1, 624):
            state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + i) & 0xFFFFFFFF)
        self._twister = random.Random(0)
        self._twister.setstate((3, (*state, 624), None))
        self._spare_normal: float | None = None

    def __repr__(self) -> str:
        return f"Random({self.seed})"

    def uniform(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self._twister.random()

    def integer(self, most: int) -> int:
        """A whole number from 0 to `most`: draw just enough bits, again if they come out high."""
        if most == 0:
            return 0
        mask = (1 << most.bit_length()) - 1
        while (value := self._twister.getrandbits(32) & mask) > most:
            pass
        return value

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in random order."""
        return fisher_yates(items, self)

    def normal(self) -> float:
        """A draw from the bell curve of mean 0 and deviation 1. The polar method makes two."""
        if self._spare_normal is not None:
            value, self._spare_normal = self._spare_normal, None
            return value
        while True:
            x, y = 2 * self.uniform() - 1, 2 * self.uniform() - 1
            if 0 < (square := x * x + y * y) < 1:
                scale = sqrt(-2 * log(square) / square)
                self._spare_normal = x * scale
                return y * scale

    # No published figure depends on the draws below, so they take the generator's quicker ways.

    def quickly_shuffled(self, items: Iterable[T]) -> list[T]:
        """The items sorted by a random key."""
        return sorted(items, key=lambda _: self._twister.random())

    def one_by_one(self, items: Iterable[T]) -> Iterator[T]:
        """The items in random order, each drawn only when it is asked for."""
        left = list(items)
        while left:
            yield left.pop(int(self._twister.random() * len(left)))

    def with_replacement(self, n: int) -> list[int]:
        """n positions below n, any of which may come up again."""
        return self._twister.choices(range(n), k=n)

    def coin_flips(self, n: int, chance: float) -> bytes:
        """n bytes, each 1 with the given chance (to the nearest 1/256) and otherwise 0."""
        heads = max(1, round(chance * 256))
        return self._twister.randbytes(n).translate(b"\1" * heads + b"\0" * (256 - heads))
