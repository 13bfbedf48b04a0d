"""Chapter 23: entropy, another impurity for chapter 3's `best_split`."""

from collections.abc import Collection
from math import fsum, log2
from typing import Any

from .ch03_tree import class_totals


def weighted_entropy(labels: Collection[Any], weights: Collection[float]) -> float:
    """sum(share * log2(1 / share)): about how many yes-or-no questions it takes to learn a label.

    A class with no share adds nothing.

    >>> weighted_entropy("aa", [1, 1]), weighted_entropy("abc", [2, 1, 1])
    (0.0, 1.5)
    """
    totals = class_totals(labels, weights).values()
    whole = fsum(totals)
    return fsum([total / whole * log2(whole / total) for total in totals if total > 0])
