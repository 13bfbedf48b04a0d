"""Chapters 3 and 8: how mixed a group of labels is.

Pick two rows of the group at random, putting the first back. The Gini impurity is the chance
that their labels differ: 0 when all are alike, 0.5 for two classes half and half. A tree looks
for the questions that lower it most.

Chapter 8 gives rows weights, so that a rare class can count for as much as a common one.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from mlbook.support.cells import Label


def gini(labels: Sequence[Label]) -> float:
    """1 - sum(share^2), where a class's share is its count / the number of labels.

    >>> gini(["a", "a"]), gini(["a", "b"]), gini(["a", "a", "a", "b"])
    (0.0, 0.5, 0.375)
    """
    counts = Counter(labels).values()
    return 1 - sum(count * count for count in counts) / len(labels) ** 2


def weighted_gini(labels: Sequence[Label], weights: Sequence[float]) -> float:
    """1 - sum(share^2), where a class's share is its rows' weight / the whole weight.

    >>> weighted_gini([0, 1], [1, 1]), weighted_gini([0, 1], [3, 1])
    (0.5, 0.375)
    """
    totals = class_totals(labels, weights).values()
    return 1 - sum(total * total for total in totals) / sum(totals) ** 2


def class_totals(labels: Sequence[Label], weights: Sequence[float]) -> dict[Label, float]:
    """The summed weight of each class, in the order that the classes are first seen.

    >>> class_totals(["b", "a", "b"], [1, 5, 2])
    {'b': 3, 'a': 5}
    """
    totals: dict[Label, float] = defaultdict(int)
    for label, weight in zip(labels, weights, strict=True):
        totals[label] += weight
    return dict(totals)


def whole_weights(weights: Sequence[float]) -> list[int]:
    """Whole numbers in the same proportions as the weights, to about one part in a million.

    Sums of floats round, and that rounding would decide between splits that are equally good.
    Sums of whole numbers are exact.

    >>> whole_weights([0.75, 0.75, 1.5])
    [1, 1, 2]
    """
    largest = max(weights)
    ratios = {w: Fraction(max(w / largest, 1e-6)).limit_denominator(10**6) for w in set(weights)}
    scale = min(lcm(*(ratio.denominator for ratio in ratios.values())), 2**64)
    whole = {weight: round(ratio * scale) for weight, ratio in ratios.items()}
    return [whole[weight] for weight in weights]
