"""Chapter 20: one against one, which makes a classifier of machines that know only two classes.

Every two classes get a machine, fitted on their rows alone, and the class that wins most of these
contests is the answer. The classes are numbered from 0, and the contests come in the order
(0, 1), (0, 2), ... (1, 2), ... of itertools' `combinations`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from .ch20_svm import Solution


class Machine(NamedTuple):
    """One pair of classes: its support vectors' training rows, their weights, and the intercept."""

    support: tuple[int, ...]
    weights: tuple[float, ...]
    intercept: float


def contests(labels: Sequence[int], n_classes: int) -> Iterator[dict[int, int]]:
    """For every two classes, the positions of their rows, with the sign +1 for the second's.

    >>> list(contests([0, 1, 2], n_classes=3))
    [{0: -1, 1: 1}, {0: -1, 2: 1}, {1: -1, 2: 1}]
    """
    for first, second in combinations(range(n_classes), 2):
        sign = {first: -1, second: +1}
        yield {i: sign[label] for i, label in enumerate(labels) if label in sign}


def machine_of(positions: Iterable[int], solution: Solution) -> Machine:
    """What is kept of a contest between the rows at these positions: those that have a weight.

    >>> machine_of([4, 7, 9], Solution([-0.5, 0.0, 0.5], intercept=-2.0, gap=0.0))
    Machine(support=(4, 9), weights=(-0.5, 0.5), intercept=-2.0)
    """
    kept = {i: weight for i, weight in zip(positions, solution.weights) if weight}
    return Machine(tuple(kept), tuple(kept.values()), solution.intercept)


def count_votes(values: Iterable[float], n_classes: int) -> list[int]:
    """How many contests each class wins, given each one's decision value. Above 0, the second wins.

    >>> count_votes([0.5, -2.0, -0.1], n_classes=3)
    [1, 2, 0]
    """
    votes = [0] * n_classes
    for (first, second), value in zip(combinations(range(n_classes), 2), values):
        votes[second if value > 0 else first] += 1
    return votes
