"""Chapter 11, further reading: stratified folds, which all have the same mix of classes.

A plain shuffle can leave a rare class out of a fold altogether. So we shuffle each class on its
own, stack the classes into one deck, and deal that out like cards.
"""

from collections.abc import Sequence
from random import Random

from .ch02_preprocessing import shuffled
from .ch11_cross_validation import Fold, cut_into_folds


def deal_into_folds(members: Sequence[Sequence[int]], k: int, rng: Random) -> list[Fold]:
    """k folds that share out each class evenly. `members[c]` are the positions of class c's rows.

    >>> folds = deal_into_folds([[0, 1, 2, 3], [8, 9]], k=2, rng=Random(0))
    >>> [sum(row >= 8 for row in test) for _, test in folds]
    [1, 1]
    """
    deck = [row for rows in members for row in shuffled(rows, rng)]
    hands = [shuffled(deck[first::k], rng) for first in range(k)]
    return cut_into_folds([row for hand in hands for row in hand], k)
