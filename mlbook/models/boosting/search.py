"""Chapter 17: the best split of a histogram, by least squares.

This is chapter 10's sweep for numbers, a bin at a time instead of a row at a time. Numbers are
swept in order, with the blanks tried on each side. Categories have no order, but sorting them by
their mean residual gives one in which the best cut is the best of all possible groupings.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from mlbook.models.boosting.bins import Bins, CategoryBins
from mlbook.models.boosting.histograms import Tally, mean_residual
from mlbook.models.trees.nodes import CategorySplit, Split


class Candidate(NamedTuple):
    """A split, and how much squared error it removes."""

    gain: float
    split: Split | CategorySplit


class Rules(NamedTuple):
    """The fewest rows on a side, and 1 or -1 if the right side's mean must be higher or lower."""

    min_samples_leaf: int
    direction: int = 0


def best_cut(
    tallies: Sequence[Tally], total: Tally, rules: Rules, best: float
) -> tuple[float, int]:
    """The highest gain above `best`, and how many of the tallies go left for it (0 for none).

    If L of n rows go left, and their residuals add up to P more than their fair share of the
    total, the gain is n * P^2 / (L * (n - L)).

    >>> best_cut([2 - 0.25, 2 + 0.25], total=4, rules=Rules(1), best=0)
    (0.0625, 1)
    """
    n, mean = round(total), mean_residual(total)
    least, direction = rules
    most, best_count = n - least, 0
    for count, left in enumerate(accumulate(tallies), start=1):
        rows = round(left)
        if least <= rows <= most:
            pull = left - rows - mean * rows
            gain = n * pull * pull / (rows * (n - rows))
            if gain > best and direction * pull <= 0:
                best, best_count = gain, count
    return best, best_count


def best_of_column(
    name: str, bins: Bins, tallies: Sequence[Tally], total: Tally, rules: Rules, best: float
) -> Candidate | None:
    """This column's best split, if it gains more than `best`."""
    filled = [i for i, tally in enumerate(tallies) if tally]
    if len(filled) < 2:
        return None
    blank = len(tallies) - 1
    if isinstance(bins, CategoryBins):
        orders = [sorted(filled, key=lambda i: mean_residual(tallies[i]))]
    else:
        orders = [filled, [blank, *filled[:-1]]] if blank in filled else [filled]
    found = None
    for order in orders:
        best, count = best_cut([tallies[i] for i in order], total, rules, best)
        if count:
            left, right = order[:count], order[count:]
            # Where these rows have no blank, a later one goes with the majority.
            heavier = 2 * round(sum(tallies[i] for i in left)) > round(total)
            blank_left = blank in left if blank in filled else heavier
            found = Candidate(best, _as_split(name, bins, left, right, blank_left))
    return found


def _as_split(
    name: str, bins: Bins, left: list[int], right: list[int], blank_left: bool
) -> Split | CategorySplit:
    examples = bins.examples()
    if isinstance(bins, CategoryBins):
        without_blanks = right if blank_left else left
        return CategorySplit(name, tuple(examples[i] for i in sorted(without_blanks)))
    blank = len(examples) - 1
    if [blank] in (left, right):
        return Split(name, examples[blank - 1], blank_goes_left=False)  # "is it blank?"
    return Split(name, examples[left[-1]], blank_left)
