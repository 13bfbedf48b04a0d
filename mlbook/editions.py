"""The random numbers of the book's other editions.

The editions share their data and nearly all their recipes, so their generators set them apart.

>>> generator(0, "python").shuffled(range(10))
[4, 6, 2, 7, 3, 5, 9, 0, 8, 1]
>>> generator(0, "java").shuffled(range(10))
[4, 8, 9, 6, 3, 5, 2, 1, 7, 0]
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from mlbook.rng import Random
from mlbook.support.settings import check_choice, check_whole

T = TypeVar("T")


class Pcg64(Random):
    """The whole numbers of NumPy's `default_rng(seed)`, which the Python edition uses."""

    MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        a, b, c, d = _seed_words(int(seed))
        self._increment = 2 * (c << 64 | d) + 1
        self._state = (self._increment + (a << 64 | b)) * self.MULTIPLIER + self._increment
        self._high_half: list[int] = []

    def _draw(self) -> int:
        """32 bits. Each step of the generator gives 64: first the low half, then the high."""
        if self._high_half:
            return self._high_half.pop()
        self._state = state = (self._state * self.MULTIPLIER + self._increment) % 2**128
        mixed, turn = (state ^ state >> 64) % 2**64, state >> 122
        high, low = divmod((mixed >> turn | mixed << 64 - turn) % 2**64, 2**32)
        self._high_half.append(high)
        return low

    def _below(self, n: int) -> int:
        """NumPy's `integers(n)`, by Lemire's method. Its shuffle draws as Ruby's does instead."""
        if n == 1:
            return 0
        while (product := self._draw() * n) % 2**32 < 2**32 % n:
            pass
        return product >> 32

    def choice(self, seq: Any) -> Any:
        return seq[self._below(len(seq))]

    def sample(self, population: Sequence[T], k: int, *, counts: Any = None) -> list[T]:
        """NumPy's `choice(n, k, replace=False)`: Floyd's sample, and then a shuffle of it."""
        taken: list[int] = []
        for j in range(len(population) - k, len(population)):
            drawn = self._below(j + 1)
            taken.append(j if drawn in taken else drawn)
        for i in range(k - 1, 0, -1):
            j = self._below(i + 1)
            taken[i], taken[j] = taken[j], taken[i]
        return [population[i] for i in taken]


def _seed_words(seed: int) -> list[int]:
    """The four 64-bit words that NumPy's SeedSequence makes of a seed."""
    hashed = _hasher(0x43B0D7E5, 0x931E8875)
    pool = [hashed(value) for value in (seed, 0, 0, 0)]
    for source in range(4):
        for other in range(4):
            if other != source:
                pool[other] = _fold(0xCA01F9DD * pool[other] - 0x4973F715 * hashed(pool[source]))
    hashed = _hasher(0x8B51F9DD, 0x58F38DED)
    halves = [hashed(value) for value in pool * 2]
    return [halves[i] | halves[i + 1] << 32 for i in range(0, 8, 2)]


def _hasher(constant: int, multiplier: int) -> Callable[[int], int]:
    def hashed(value: int) -> int:
        nonlocal constant
        before, constant = constant, constant * multiplier % 2**32
        return _fold((value ^ before) * constant)

    return hashed


def _fold(value: int) -> int:
    value %= 2**32
    return value ^ value >> 16


class JavaRandom(Random):
    """The whole numbers of `java.util.Random(seed)`, which five more editions share."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._state = int(seed) ^ 0x5DEECE66D

    def _randbelow(self, n: int) -> int:
        while True:
            self._state = (self._state * 0x5DEECE66D + 11) % 2**48
            bits = self._state >> 17
            if n.bit_count() == 1:
                return n * bits >> 31
            if bits - bits % n + n - 1 < 2**31:
                return bits % n

    def sample(self, population: Sequence[T], k: int, *, counts: Any = None) -> list[T]:
        """The first k items of a shuffle, which is how the Java edition's forest draws columns."""
        check_whole("the size of a sample", k, least=0, most=len(population))
        return self.shuffled(population)[:k]


LIKE_JAVA = ("java", "scala", "clojure", "elixir", "php", "haskell")
GENERATORS = {"ruby": Random, "python": Pcg64, **dict.fromkeys(LIKE_JAVA, JavaRandom)}


def check_edition(name: str, value: Any) -> None:
    check_choice(name, value, list(GENERATORS))


def generator(seed: int, edition: str = "ruby") -> Random:
    """A new generator that shuffles and samples as that edition of the book does."""
    check_edition("edition", edition)
    return GENERATORS[edition](seed)
