"""Chapter 17: the small tree that boosting fits to the residuals.

It is chapter 10's regression tree, with the residuals as its labels, and three differences.

- It may have only a few leaves, so it grows best first: each time, we split the one leaf, wherever
  it is, whose best candidate split has the highest gain.
- It cuts between bins instead of between rows. A bin is one category, or a narrow range of numbers,
  or the blanks. A `Histogram` lists a column's bins, each as (value, count of rows, sum of their
  residuals), where the value is the category, the top of the range, or None.
- It takes text and blanks as they come.

A `Group` is the rows that have reached a node. It gives their positions (`rows`), the sum and the
variance of their residuals (`total`, `variance`) and each column's histogram (`histograms()`).
`sides(split)` divides it in two, and `pick(values)` picks its rows' values out of all the rows'.
"""

from collections.abc import Callable
from math import inf, pi
from typing import NamedTuple

from mlbook.algorithms.ch03_tree import Leaf, Node
from mlbook.algorithms.ch17_splits import CategorySplit, NumberSplit
from mlbook.models.boosting.settings import BoostingSettings
from mlbook.models.trees.tree import Tree
from mlbook.shortcuts.contenders import contenders
from mlbook.shortcuts.histograms import Group, Histogram


class Candidate(NamedTuple):
    """A split that could be made, and its gain."""

    gain: float
    split: NumberSplit | CategorySplit


def grow_tree(
    root: Group, leaf_value: Callable[[Group], float], settings: BoostingSettings
) -> Tree:
    """Grow a tree best first, until it has `settings.max_leaf_nodes` leaves or no leaf can split.

    `best_split(group, settings)` gives a group's `Candidate`, which has a `.gain` and a `.split`,
    or None. Split the leaf with the highest gain (the earliest, if they tie): `group.sides(split)`
    gives the left and right groups, which take the tree's next two positions, and the leaf becomes
    `Node(split, left position, right position, gain)`. The root is at position 0. A group that is
    never split becomes `Leaf(leaf_value(group), len(group.rows))`. Return `Tree(tuple(nodes))`,
    with the Nodes and Leaves in order of position.
    """
    groups = [root]
    questions: dict[int, Node] = {}
    candidates: dict[int, Candidate] = {}
    new_leaves = [0]
    for _ in range(settings.max_leaf_nodes - 1):
        for position in new_leaves:
            if candidate := best_split(groups[position], settings):
                candidates[position] = candidate
        if not candidates:
            break
        position = max(candidates, key=lambda leaf: candidates[leaf].gain)
        gain, split = candidates.pop(position)
        left, right = new_leaves = [len(groups), len(groups) + 1]
        questions[position] = Node(split._replace(gain=gain), left, right)
        groups += groups[position].sides(split)
    nodes = [
        questions[position] if position in questions else Leaf(leaf_value(group), len(group.rows))
        for position, group in enumerate(groups)
    ]
    return Tree(tuple(nodes))


def best_split(group: Group, settings: BoostingSettings) -> Candidate | None:
    """The split of any column with the highest gain above 0. Of equal gains, the first wins.

    `contenders` only saves time. It is `group.histograms()` without the columns that are sure to
    lose, and it leaves none out once you change any of the `rules`.
    """
    rules = best_split, best_cut, split_gain, orders_to_try
    count, least = float(len(group.rows)), float(settings.min_samples_leaf)
    if count < 2 * least:
        return None
    total, directions = group.total, settings.monotone or {}
    best_gain, best = 0.0, None
    for column, bins in contenders(group, least, directions, rules):
        is_text = isinstance(bins[0][0], str)
        for ordered in orders_to_try(bins, is_text):
            gain, cut = best_cut(ordered, count, total, least, directions.get(column, 0))
            if gain > best_gain and not (is_text and is_luck(gain, len(bins), group, settings)):
                best_gain, best = gain, (column, ordered[:cut], ordered[cut:], is_text)
    return Candidate(best_gain, as_question(*best)) if best else None


def best_cut(
    bins: Histogram, count: float, total: float, min_samples_leaf: float = 1, direction: int = 0
) -> tuple[float, int]:
    """The highest `split_gain` of any cut between the bins, and how many bins go left for it.

    Each bin is (value, count, sum), and `count` and `total` are all the bins' counts and sums added
    up. A cut must leave `min_samples_leaf` rows on each side. With a `direction` of 1 (chapter 18)
    the right side's mean must be the higher, and with -1 the lower. Of equal gains the first cut
    wins, and if no cut gains anything the result is (0, 0).

    >>> best_cut([("a", 1, 0), ("b", 1, 0), ("c", 2, 6)], count=4, total=6)
    (9.0, 2)
    """
    best_gain, best = 0.0, 0
    left_count = left_sum = 0.0
    for cut, (_, bin_count, bin_sum) in enumerate(bins, 1):
        left_count += bin_count
        left_sum += bin_sum
        right_count = count - left_count
        if left_count >= min_samples_leaf and right_count >= min_samples_leaf:
            gain = split_gain(left_count, left_sum, right_count, total - left_sum)
            if gain > best_gain and (
                not direction or direction * (total / count - left_sum / left_count) > 0
            ):
                best_gain, best = gain, cut
    return best_gain, best


def split_gain(left_count: float, left_sum: float, right_count: float, right_sum: float) -> float:
    """The gain: how much squared error goes when each side gets its own mean residual.

    Each side is given as its count of rows and their summed residual. With L and R rows, the gain
    is L * R / (L + R) * (the left mean - the right mean)^2.

    >>> split_gain(2, 0, 2, 6)  # 0, 0, 3, 3 are each 1.5 from their mean, and 4 * 1.5^2 = 9
    9.0
    """
    # A `Histogram` holds no Hessians, so a gain of your own has only these four numbers to use.
    gap = left_sum / left_count - right_sum / right_count
    return left_count * right_count / (left_count + right_count) * gap * gap


def orders_to_try(bins: Histogram, is_text: bool) -> list[Histogram]:
    """The bins lined up in each order that is worth cutting.

    Categories have no order of their own, but when they are sorted by mean residual, the best cut
    is the best of all possible groupings. Numbers keep theirs, with the blanks tried at each end.
    """
    if is_text:
        return [sorted(bins, key=lambda each: each[2] / each[1])]
    has_blanks = bins[-1][0] is None
    return [bins, [bins[-1], *bins[:-1]]] if has_blanks else [bins]


def is_luck(gain: float, n_categories: int, group: Group, settings: BoostingSettings) -> bool:
    """Whether a text column's gain is under `category_margin` times what noise alone would give.

    Sorting puts the lucky categories on one side, and each one past the first two adds about 2 / pi
    of the residuals' variance to the gain. Without this test, trees would prefer the column with
    the most categories, and memorise it.
    """
    times_variance = settings.category_margin * (n_categories - 2) * 2 / pi
    return times_variance > 0 and gain < times_variance * group.variance


def as_question(
    column: str, left: Histogram, right: Histogram, is_text: bool
) -> NumberSplit | CategorySplit:
    """The split that parts these bins. If none holds blanks, blanks will join the larger side."""
    left_values, left_counts, _ = zip(*left, strict=True)
    right_values, right_counts, _ = zip(*right, strict=True)
    larger_left = sum(left_counts) > sum(right_counts)
    blank_goes_left = None in left_values or (larger_left and None not in right_values)
    if is_text:
        side_without_blanks = right_values if blank_goes_left else left_values
        return CategorySplit(column, tuple(sorted(side_without_blanks)))
    if (None,) in (left_values, right_values):
        return NumberSplit(column, inf, blank_goes_left=False)  # this asks only "is it blank?"
    return NumberSplit(column, left_values[-1], blank_goes_left)
