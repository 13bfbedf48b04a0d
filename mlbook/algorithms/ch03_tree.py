"""Chapter 3: a decision tree, grown by the CART method.

Find the question, such as "is Age at most 6.5?", that parts the examples into the two purest
sides. Then do the same to each side. Every example weighs 1, until chapter 8 weights them.

>>> ages = [Example({"Age": age}, "lived" if age < 9 else "died") for age in [2, 5, 30, 40]]
>>> tree = grow(ages, best_split, majority_leaf)
>>> tree.split.threshold, walk(tree, {"Age": 10}).value
(17.5, 'lived')
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import pairwise
from math import fsum, inf
from typing import Any, NamedTuple

ROUNDING = 1e-12  # two sums that differ by less than this share of their size are a tie

Row = Mapping[str, float]
Totals = dict[Any, float]  # a number for each class
Impurity = Callable[[Collection[Any], Collection[float]], float]  # of labels and their weights


class Example(NamedTuple):
    row: Row
    label: Any
    weight: float = 1.0


class Split(NamedTuple):
    column: str
    threshold: float
    gain: float = 0.0  # how much weight * impurity the question removes

    def goes_left(self, row: Row) -> bool:
        return row[self.column] <= self.threshold


class Leaf(NamedTuple):
    value: Any  # the answer
    rows: int  # how many examples it stands for
    shares: Totals = {}  # each class's share of their weight


class Node(NamedTuple):
    split: Split
    left: "Node | Leaf"
    right: "Node | Leaf"
    leaf: Leaf | None = None  # the answer if we stopped here, for chapter 23's pruning


def class_totals(labels: Collection[Any], weights: Collection[float]) -> Totals:
    """The summed weight of each class, in the order that the classes are first seen.

    >>> class_totals(["b", "a", "b"], [1, 5, 2])
    {'b': 3, 'a': 5}
    """
    totals: Totals = {}
    for label, weight in zip(labels, weights):
        totals[label] = totals.get(label, 0) + weight
    return totals


def totals_of(examples: list[Example]) -> Totals:
    return class_totals([e.label for e in examples], [e.weight for e in examples])


def weighted_gini(labels: Collection[Any], weights: Collection[float]) -> float:
    """The Gini impurity, 1 - sum(share ** 2): the chance that two random draws differ in class.

    >>> weighted_gini("aa", [1, 1]), weighted_gini("ab", [1, 1]), weighted_gini("ab", [3, 1])
    (0.0, 0.5, 0.375)
    """
    totals = class_totals(labels, weights).values()
    whole = fsum(totals)
    return 1 - fsum([(total / whole) ** 2 for total in totals])


def majority_leaf(examples: list[Example]) -> Leaf:
    """A leaf with the classes' shares, whose answer weighs most. The first seen wins a tie."""
    totals = totals_of(examples)
    whole, most = fsum(totals.values()), max(totals.values())
    winner = next(label for label in totals if totals[label] >= most - ROUNDING * most)
    return Leaf(winner, len(examples), {label: totals[label] / whole for label in totals})


def midpoint(low: float, high: float) -> float:
    middle = low / 2 + high / 2
    return middle if low <= middle < high else low  # rounding must not send `high` to the left


def cuts(
    examples: list[Example], column: str, min_leaf: int = 1
) -> Iterator[tuple[float, Totals, Totals]]:
    """Each threshold on a column, lowest first, with the class totals of its left and right sides.

    A threshold lies midway between two neighbouring values, with `min_leaf` examples or more on
    each side of it. A class that is not on a side has the total 0 there, or no entry.
    """
    by_value = defaultdict(list)
    for example in examples:
        by_value[example.row[column]].append(example)
    right = totals_of(examples)
    left, crossed = dict.fromkeys(right, 0.0), 0
    for low, high in pairwise(sorted(by_value)):
        for _, label, weight in by_value[low]:  # as the threshold rises, these cross to the left
            left[label] += weight
            right[label] -= weight
        crossed += len(by_value[low])
        if min_leaf <= crossed <= len(examples) - min_leaf:
            yield midpoint(low, high), left.copy(), right.copy()


def best_split(
    examples: list[Example], impurity: Impurity = weighted_gini, min_leaf: int = 1
) -> Split | None:
    """Of all the columns' cuts, the one whose two sides have the least weight * impurity.

    A tie goes to the earlier column, and then to the lower threshold. Floats round, so a later cut
    must win by more than `ROUNDING` times the examples' weight. With no cut, it is None.
    The split comes with its `gain`.
    """

    def cost(side: Totals) -> float:  # three examples of a class count like one that weighs 3
        return fsum(side.values()) * impurity(side.keys(), side.values())

    everyone = totals_of(examples)
    best, lowest, tie = None, inf, ROUNDING * fsum(everyone.values())
    for column in examples[0].row:
        for threshold, left, right in cuts(examples, column, min_leaf):
            score = cost(left) + cost(right)
            if score < lowest - tie:
                best, lowest = (column, threshold), score
    return Split(*best, gain=cost(everyone) - lowest) if best else None


def grow(
    examples: list[Example],
    find_split: Callable[[list[Example]], Split | None],
    make_leaf: Callable[[list[Example]], Leaf],
    max_depth: float = inf,
) -> Node | Leaf:
    """Split the examples, and grow a tree on each side, left first.

    They become a leaf instead if no depth is left, if they all have one label, or if no split is
    found. A split that gains nothing is still taken, because the next one may gain a lot.
    """
    leaf = make_leaf(examples)
    is_pure = len({example.label for example in examples}) == 1
    if max_depth == 0 or is_pure or not (split := find_split(examples)):
        return leaf
    left = [example for example in examples if split.goes_left(example.row)]
    right = [example for example in examples if not split.goes_left(example.row)]
    left_tree = grow(left, find_split, make_leaf, max_depth - 1)
    right_tree = grow(right, find_split, make_leaf, max_depth - 1)
    return Node(split, left_tree, right_tree, leaf)


def walk(tree: Node | Leaf, row: Row) -> Leaf:
    """The leaf that a row reaches, by answering one question after another."""
    while isinstance(tree, Node):
        tree = tree.left if tree.split.goes_left(row) else tree.right
    return tree
