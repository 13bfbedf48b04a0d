"""Chapter 10, further reading: a tree that predicts a number. Chapter 17 builds on it.

It is chapter 3's `grow` with two other rules. A leaf answers with the mean of its labels, and the
best split is the one that removes most squared error.

>>> from mlbook.algorithms.ch03_tree import grow, walk
>>> prices = [Example({"rooms": n}, price) for n, price in [(1, 1), (2, 3), (3, 10), (4, 14)]]
>>> tree = grow(prices, best_number_split, mean_leaf, max_depth=1)
>>> tree.split, walk(tree, {"rooms": 4}).value
(Split(column='rooms', threshold=2.5, gain=100.0), 12.0)
"""

from itertools import pairwise
from math import fsum, inf

from .ch03_tree import ROUNDING, Example, Leaf, Split, midpoint


def mean_leaf(examples: list[Example]) -> Leaf:
    """A leaf that answers with the weighted mean of the labels."""
    weight = fsum([e.weight for e in examples])
    return Leaf(fsum([e.weight * e.label for e in examples]) / weight, len(examples))


def split_gain(left: float, left_sum: float, right: float, right_sum: float) -> float:
    """The squared error that goes when each of two sides gets a mean of its own.

    The sides weigh `left` and `right`, and their weighted labels have the two sums. The gain is
    left * right / (left + right) * (left_mean - right_mean) ** 2.

    >>> split_gain(2, 0, 2, 6)  # 0, 0, 3, 3 are each 1.5 from their mean, and 4 * 1.5 ** 2 = 9
    9.0
    """
    gap = left_sum / left - right_sum / right
    return left * right / (left + right) * gap * gap


def best_number_split(examples: list[Example], min_leaf: int = 1) -> Split | None:
    """Of all the columns' cuts, the one with the highest gain. The rules are `best_split`'s."""
    # Measuring labels from their mean changes no gain, and keeps the digits in which they differ.
    mean = mean_leaf(examples).value
    weight = fsum([e.weight for e in examples])
    total = fsum([e.weight * (e.label - mean) for e in examples])
    tie = ROUNDING * fsum([e.weight * (e.label - mean) ** 2 for e in examples])
    best, highest = None, -inf
    for column in examples[0].row:
        ordered = sorted(examples, key=lambda example: example.row[column])
        left = left_sum = 0.0
        for crossed, (example, following) in enumerate(pairwise(ordered), start=1):
            left += example.weight
            left_sum += example.weight * (example.label - mean)
            low, high = example.row[column], following.row[column]
            if low < high and min_leaf <= crossed <= len(examples) - min_leaf:
                gain = split_gain(left, left_sum, weight - left, total - left_sum)
                if gain > highest + tie:
                    best, highest = Split(column, midpoint(low, high), gain), gain
    return best
