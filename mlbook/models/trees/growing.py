"""Chapter 3: growing a decision tree, by the CART method (classification and regression trees).

Start with all the rows in one group. Find the question, such as "is Age at most 6.5?", that parts
the group into the two purest sides, and then do the same to each side. A question's score is

    weight of the left side * its impurity + weight of the right side * its impurity

and the lowest score wins. A side's weight is its number of rows, until chapter 8 weights them.

This one grower makes every tree and forest. All that differs between predicting a class and
predicting a number is the kind of group, in impurity.py.

>>> from mlbook.models.trees.impurity import ClassGroup, Training
>>> training = Training({"Age": [2, 5, 30, 40]}, ["lives", "lives", "dies", "dies"])
>>> everyone = ClassGroup(training, rows=[0, 1, 2, 3])
>>> for threshold, left, right in cuts(everyone, "Age"):  # the totals are [dies, lives]
...     print(threshold, left, right)
3.5 [0.0, 1.0] [2.0, 1.0]
17.5 [0.0, 2.0] [2.0, 0.0]
35.0 [1.0, 2.0] [1.0, 0.0]
>>> print(grow_tree(everyone).text())
Age <= 17.5
  lives (2 rows, 100%)
Age > 17.5
  dies (2 rows, 100%)
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from math import inf
from operator import add
from typing import TypeAlias

from mlbook.models.trees.impurity import Group, Totals
from mlbook.models.trees.nodes import Leaf, Node, Split, Tree, midpoint

Rows: TypeAlias = Sequence[int]


def grow_tree(
    root: Group,
    max_depth: int | None = None,
    choose_columns: Callable[[Group], Iterable[str]] = lambda group: group.training.columns,
    prunable: bool = False,
) -> Tree:
    """The `Tree(records)` for the root's rows, where `records` is a tuple of Nodes and Leaves.

    Each group of rows gets one record, and a position is an index into that tuple.
    A group becomes `group.leaf()` if it is at `max_depth` (the root is at 0), if `is_pure(group)`,
    or if `best_split(group, choose_columns(group))` is None. Otherwise `split_group(group, split)`
    gives its two sides, and it becomes `Node(split, left position, right position, gain)`, with a
    gain of `impurity_removed(group, left, right) / root.weight`.

    In the tuple, a Node must come before its left side, and that before its right side. If the tree
    is to be `prunable`, each Node also gets `leaf=group.leaf()`: its answer if cut back to there.
    `choose_columns` is for chapter 10's forest, which gives each split only a few random columns.
    """
    nodes: list[Node | Leaf] = []
    waiting = deque([(root, 0)])  # a queue, because recursion would fail on a very deep tree
    while waiting:
        group, depth = waiting.popleft()
        finished = depth == max_depth or is_pure(group)
        split = None if finished else best_split(group, choose_columns(group))
        if split is None:
            nodes.append(group.leaf())
            continue
        left, right = split_group(group, split)
        gain = impurity_removed(group, left, right) / root.weight
        position = len(nodes) + 1 + len(waiting)  # after this node and all that are waiting
        nodes.append(Node(split, position, position + 1, gain, group.leaf() if prunable else None))
        waiting += [(left, depth + 1), (right, depth + 1)]
    return Tree(tuple(nodes))


def best_split(group: Group, names: Iterable[str]) -> Split | None:
    """The `Split(name, threshold)` with the lowest score on the named columns, or None if no cut.

    A group is the training rows that reach one place in the tree.

    `cuts(group, name)` gives each threshold with the totals of its left and right sides. A side
    scores `group.weight_of(totals)` times `group.training.impurity(totals)`; a cut scores both.

    A cut replaces the best so far only if it scores lower by more than `group.margin`, so rounding
    decides nothing: a tie goes to the earlier column, then to the lower threshold. A split that
    gains nothing is still taken, because the one after it may gain a lot.
    """
    weight, impurity = group.weight_of, group.training.impurity
    best, lowest = None, inf
    for name in names:
        for threshold, left, right in cuts(group, name, to_beat=lowest):
            score = weight(left) * impurity(left) + weight(right) * impurity(right)
            if score < lowest - group.margin:
                best, lowest = Split(name, threshold), score
    return best


def cuts(group: Group, name: str, to_beat: float = inf) -> list[tuple[float, Totals, Totals]]:
    """Each way to cut the group by one column: the threshold, and the totals of the two sides.

    Sort the rows into runs of equal value; a cut lies midway between two runs. Running totals from
    each end give the sides of every cut, so that the rows are not counted afresh for each.

    The shortcut only saves time: it joins two runs where the cut between them is sure to lose, to
    another cut or to the score `to_beat`. It steps aside if you change the search or an impurity.
    """
    training = group.training
    column, least = training.columns[name], training.min_samples_leaf
    if training.shortcut:
        runs = training.shortcut.runs(group, name, to_beat)
    else:
        runs = runs_of_equal_value(group.rows, column)
    if len(runs) < 2:
        return []
    lefts = running_totals(group, runs[:-1])
    rights = running_totals(group, reversed(runs[1:]))[::-1]
    found, rows_on_left = [], 0
    for i in range(len(runs) - 1):
        rows_on_left += len(runs[i])
        if least <= rows_on_left <= len(group.rows) - least:
            low, high = column[runs[i][-1]], column[runs[i + 1][0]]
            found.append((midpoint(low, high), lefts[i], rights[i]))
    return found


def runs_of_equal_value(rows: Rows, column: Sequence[float]) -> Sequence[Rows]:
    """The rows in order of their values, with a list for each value.

    >>> runs_of_equal_value([0, 1, 2], [7.5, 1.0, 7.5])
    [[1], [0, 2]]
    """
    value_of = column.__getitem__
    return [list(run) for _, run in groupby(sorted(rows, key=value_of), key=value_of)]


def running_totals(group: Group, runs: Iterable[Rows]) -> list[Totals]:
    """The totals of the first run, of the first two together, of the first three, and so on."""
    sums: list[Totals] = []
    for run in runs:
        totals = group.totals_of(run)
        sums.append(list(map(add, sums[-1], totals)) if sums else totals)
    return sums


def is_pure(group: Group) -> bool:
    """Whether all the group's rows have the same label."""
    labels = group.training.labels
    return len({labels[row] for row in group.rows}) == 1


def split_group(group: Group, split: Split) -> tuple[Group, Group]:
    """The two groups that a split makes."""
    left, right = partition(group.rows, group.training.columns[split.column], split.threshold)
    return group.subgroup(left), group.subgroup(right)


def partition(rows: Rows, column: Sequence[float], threshold: float) -> tuple[Rows, Rows]:
    """The rows whose `column[row]` is at most the threshold, then the rest, both in their order.

    >>> partition([0, 1, 2], [5.0, 1.0, 3.0], threshold=3.0)
    ([1, 2], [0])
    """
    # This parts the training rows. To change the question, change `Split.goes_left` to match.
    left = [row for row in rows if column[row] <= threshold]
    right = [row for row in rows if column[row] > threshold]
    return left, right


def impurity_removed(group: Group, left: Group, right: Group) -> float:
    """The group's weight * impurity, less the same for each side. It is never below zero."""
    remaining = left.weight * left.impurity + right.weight * right.impurity
    return max(0.0, group.weight * group.impurity - remaining)
