"""Chapter 17, further reading: the tree that the library boosts.

It is chapter 10's regression tree on the residuals, with three differences. It may have only a few
leaves, so it grows best first. It cuts between bins, for which a histogram says all that it needs.
And it takes text and blanks as they come.

>>> rows = [{"job": job} for job in ["clerk", "judge", "maid", "pilot"]]
>>> group = Group(rows, members=range(4), residuals=[-1, 2, -2, 1])
>>> grow_best_first(group, best_split, lambda members: Leaf(0, len(members)), max_leaves=2).split
CategorySplit(column='job', categories=('clerk', 'maid'), gain=9.0)
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import fsum, hypot, inf, pi
from typing import Any

from .ch03_tree import Leaf, Node
from .ch10_regression_tree import split_gain
from .ch17_boosting import Column, MakeLeaf, Positions, Tree
from .ch17_splits import CategorySplit, NumberSplit, Row

Histogram = list[tuple[Any, float, float]]  # each bin's value, count of rows and summed residual
Question = NumberSplit | CategorySplit
Gain = Callable[[float, float, float, float], float]


class Group:
    """The rows that have reached one node. `rows` are all the rows, with their cells `binned`."""

    def __init__(self, rows: Sequence[Row], members: Positions, residuals: Column) -> None:
        self.rows, self.members, self.residuals = rows, members, residuals

    def total(self) -> float:
        return fsum([self.residuals[i] for i in self.members])

    def squares(self) -> float:
        return hypot(*[self.residuals[i] for i in self.members]) ** 2

    def histograms(self) -> Iterator[tuple[str, Histogram]]:
        """Each column's name and histogram: the bins that hold a row, in order, blanks last."""
        for column in self.rows[0]:
            held: dict[Any, list[float]] = {}
            for i in self.members:
                held.setdefault(self.rows[i][column], []).append(self.residuals[i])
            values = sorted(held, key=lambda value: (value is None, value))
            yield column, [(value, len(held[value]), fsum(held[value])) for value in values]

    def sides(self, split: Question) -> Sequence["Group"]:
        left = [i for i in self.members if split.goes_left(self.rows[i])]
        right = [i for i in self.members if not split.goes_left(self.rows[i])]
        return Group(self.rows, left, self.residuals), Group(self.rows, right, self.residuals)


def grow_best_first(
    root: Group, find_split: Callable[[Group], Any], make_leaf: MakeLeaf, max_leaves: int
) -> Tree:
    """Keep splitting the one leaf, wherever it is, with most to gain. A tie goes to the older."""
    offers, made = {}, {}
    newest: Sequence[Group] = [root]
    for _ in range(max_leaves - 1):
        offers.update({group: split for group in newest if (split := find_split(group))})
        if not offers:
            break
        best = max(offers, key=lambda group: offers[group].gain)
        newest = best.sides(offers[best])
        made[best] = offers.pop(best), *newest
    return as_tree(root, made, make_leaf)


def as_tree(group: Group, made: Mapping[Group, Any], make_leaf: MakeLeaf) -> Node | Leaf:
    if group not in made:
        return make_leaf(group.members)
    split, left, right = made[group]
    return Node(split, as_tree(left, made, make_leaf), as_tree(right, made, make_leaf))


def best_split(
    group: Group, min_leaf: int = 1, margin: float = 0, gains: Mapping[str, Gain] = {}
) -> Question | None:
    """The question with the highest gain above 0. A tie goes to the earlier column.

    One about text must gain `margin` times what luck would. A column may have its own gain.
    """
    count = len(group.members)
    if count < 2 * min_leaf:
        return None
    best, highest, total = None, 0.0, group.total()
    for column, bins in group.histograms():
        is_text = isinstance(bins[0][0], str)
        for line in orders_to_try(bins, is_text):
            gain, cut = best_cut(line, count, total, min_leaf, gains.get(column, split_gain))
            if gain > highest and not (is_text and margin and gain < margin * luck(bins, group)):
                best, highest = (column, line[:cut], line[cut:], is_text), gain
    return as_question(*best, highest) if best else None


def orders_to_try(bins: Histogram, is_text: bool) -> list[Histogram]:
    """The bins in each order worth cutting. Numbers keep theirs, with the blanks at either end.

    Categories are sorted by mean residual, because the best cut is then the best of all groupings.
    """
    if is_text:
        return [sorted(bins, key=lambda each: each[2] / each[1])]
    return [bins, [bins[-1], *bins[:-1]]] if bins[-1][0] is None else [bins]


def best_cut(
    bins: Histogram, count: float, total: float, min_leaf: float = 1, gain_of: Gain = split_gain
) -> tuple[float, int]:
    """The highest gain of any cut, and how many bins go left for the first cut that has it.

    >>> best_cut([("a", 1, 0), ("b", 1, 0), ("c", 2, 6)], count=4, total=6)
    (9.0, 2)
    """
    highest, best = 0.0, 0
    left, left_sum, right, least = 0.0, 0.0, float(count), float(min_leaf)
    for cut, (_, rows, summed) in enumerate(bins, start=1):
        left, left_sum, right = left + rows, left_sum + summed, right - rows
        if left >= least and right >= least:
            gain = gain_of(left, left_sum, right, total - left_sum)
            if gain > highest:
                highest, best = gain, cut
    return highest, best


def luck(bins: Histogram, group: Group) -> float:
    """What sorting these categories would gain from noise alone, and so lead a tree to memorise.

    It is about 2 / pi of the residuals' variance for each category past the first two.
    """
    if len(bins) <= 2:
        return 0.0
    n, total = len(group.members), group.total()
    return (len(bins) - 2) * 2 / pi * (group.squares() - total * total / n) / (n - 1)


def as_question(
    column: str, left: Histogram, right: Histogram, is_text: bool, gain: float
) -> Question:
    """The question that parts these bins. If none holds blanks, blanks join the larger side."""
    (left_values, left_counts, _), (right_values, right_counts, _) = zip(*left), zip(*right)
    larger_left = sum(left_counts) > sum(right_counts)
    blank_goes_left = None in left_values or (larger_left and None not in right_values)
    if is_text:
        side_without_blanks = right_values if blank_goes_left else left_values
        return CategorySplit(column, tuple(sorted(side_without_blanks)), gain)
    if (None,) in (left_values, right_values):
        return NumberSplit(column, inf, False, gain)  # this asks only "is it blank?"
    return NumberSplit(column, left_values[-1], blank_goes_left, gain)
