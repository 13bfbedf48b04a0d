"""Chapter 16: the perceptron, which learns only from its mistakes.

Its score for a row is `dot(weights, row)`, which should be above 0 for one class and below 0 for
the rest. Whenever a row gets the wrong sign, that row is added to the weights, or taken from them.
With more than two classes, each has weights of its own, and the highest score wins.
"""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

from .ch07_linear_algebra import Vector, add_scaled, dot

Example: TypeAlias = tuple[Vector, int]  # a row, and the sign that its score should have


class Epoch(NamedTuple):
    """One pass over the examples: the positions of those it got wrong, and the weights after it."""

    examples: Sequence[Example]
    mistakes: Sequence[int]
    weights: Vector


def one_against_rest(rows: Sequence[Vector], labels: Sequence[Any], one: Any) -> list[Example]:
    """The rows, with the sign +1 for the class `one` and -1 for any other.

    >>> one_against_rest([(5,), (7,)], ["cat", "dog"], one="dog")
    [((5,), -1), ((7,), 1)]
    """
    return [(row, +1 if label == one else -1) for row, label in zip(rows, labels)]


def is_mistake(weights: Vector, row: Vector, sign: int) -> bool:
    """Whether the row's score lacks the right sign. A score of 0 has neither.

    >>> is_mistake([1, -1], (3, 2), sign=+1), is_mistake([0, 0], (3, 2), sign=+1)
    (False, True)
    """
    return sign * dot(weights, row) <= 0


def corrected(weights: Vector, row: Vector, sign: int) -> list[float]:
    """New weights, which move this row's score towards its sign: weights + sign * row.

    >>> corrected([1, 1], (3, 2), sign=-1)
    [-2, -1]
    """
    return add_scaled(weights, sign, row)


def run_epoch(weights: Vector, examples: Sequence[Example]) -> Epoch:
    """Meet the examples in order, and correct each mistake before going on.

    >>> epoch = run_epoch([0, 0], [((1, 2), +1), ((2, 1), +1), ((0, 1), -1)])
    >>> epoch.mistakes, epoch.weights
    ([0, 2], [1, 1])
    """
    mistakes = []
    for i, (row, sign) in enumerate(examples):
        if is_mistake(weights, row, sign):
            weights = corrected(weights, row, sign)
            mistakes.append(i)
    return Epoch(examples, mistakes, weights)


def in_random_order(items: Iterable[Any], rng: Random) -> list[Any]:
    """A shuffle for every epoch: sorting by a random number each is quicker than chapter 2's."""
    return sorted(items, key=lambda _: rng.random())


def train(examples: Sequence[Example], rng: Random | None = None) -> Iterator[Epoch]:
    """Epoch after epoch from weights of 0, shuffled if there is an `rng`, until one has no mistake.

    That comes only if a straight boundary parts the two signs, so take as many as you can wait for.
    For an intercept, start every row with a 1.

    >>> [epoch.weights for epoch in train([((1, -1), -1), ((1, 2), +1)])]
    [[-1.0, 1.0], [-1.0, 1.0]]
    """
    weights: Vector = [0.0] * len(examples[0][0])
    while True:
        examples = in_random_order(examples, rng) if rng else examples
        epoch = run_epoch(weights, examples)
        yield epoch
        if not epoch.mistakes:
            return
        weights = epoch.weights


def averaged(epochs: Iterable[Epoch]) -> Iterator[Epoch]:
    """The same epochs, but with the mean of the weights after every example so far.

    Weights that never settle have a mean that does. A correction made after n examples is in the
    latest weights, but was missing from the first n, so the mean takes it off n times.

    >>> next(averaged(train([((1, 1), -1), ((1, 3), +1)]))).weights  # of [-1, -1] and [0, 2]
    [-0.5, 0.5]
    """
    seen, missing = 0, list[float]()
    for examples, mistakes, weights in epochs:
        missing = missing or [0.0] * len(weights)
        for i in mistakes:
            row, sign = examples[i]
            missing = add_scaled(missing, (seen + i) * sign, row)
        seen += len(examples)
        means = [(seen * w - m) / seen for w, m in zip(weights, missing)]
        yield Epoch(examples, mistakes, means)
