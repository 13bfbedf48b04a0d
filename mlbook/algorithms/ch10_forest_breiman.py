"""Chapter 10, further reading: Breiman's random forest, which is the one that the library grows.

A tree that sees only a few columns may never meet the ones that matter. So here each question
draws its own columns, by giving chapter 3's `grow` another way to find a split. The trees then
average their leaves' class shares, which gives a probability as well as an answer.

Predicting each example with just the trees that never drew it gives the out-of-bag score: a test
score that costs no test rows.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import fsum
from random import Random

from .ch03_tree import Example, Leaf, Split, Totals
from .ch10_forest import bootstrap, with_only


def bag_counts(n: int, rng: Random) -> list[int]:
    """How often each of n examples is in a bootstrap sample. Those with 0 are out of the bag.

    An example drawn twice can then be one example of twice the weight, which is less work.
    """
    drawn = Counter(bootstrap(range(n), rng))
    return [drawn[position] for position in range(n)]


def draw_columns(varying: list[str], n_columns: int, rng: Random) -> list[str]:
    """That many of the columns at random, or all of them in random order if they are fewer."""
    return rng.sample(varying, min(n_columns, len(varying)))


def random_split(
    examples: list[Example],
    find_split: Callable[[list[Example]], Split | None],
    draw: Callable[[list[str]], list[str]],
) -> Split | None:
    """The best split on the columns that are drawn. A constant column would waste its place."""
    first = examples[0].row
    varying = [name for name in first if any(e.row[name] != first[name] for e in examples)]
    return find_split(with_only(examples, draw(varying)))


def mean_shares(leaves: Sequence[Leaf]) -> Totals:
    """For each class, its mean share of the leaves that one row reached.

    >>> mean_shares([Leaf("a", 1, {"a": 1.0}), Leaf("a", 2, {"a": 0.5, "b": 0.5})])
    {'a': 0.75, 'b': 0.25}
    """
    classes = {label: None for leaf in leaves for label in leaf.shares}
    return {c: fsum([leaf.shares.get(c, 0) for leaf in leaves]) / len(leaves) for c in classes}
