"""Chapters 3, 8 and 10: how mixed the labels of a group of rows are, and what the group predicts.

Pick two rows of a group at random, putting the first back. The Gini impurity is the chance that
their labels differ: 0 when all are alike, 0.5 for two classes half and half. A tree looks for the
questions that lower it most.

An impurity needs only the group's class totals: how many rows each class has. Chapter 8 gives rows
weights, so that a rare class can count for as much as a common one, and a total is then the sum of
the class's weights. Until then, every row weighs 1.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import fsum, log2
from typing import TYPE_CHECKING, TypeAlias

from mlbook.models.trees.nodes import Leaf
from mlbook.support.cells import Label
from mlbook.support.inputs import Columns

if TYPE_CHECKING:
    from mlbook.shortcuts.tree_cuts import Shortlist

Totals: TypeAlias = list[float]
Impurity: TypeAlias = Callable[[Totals], float]

ROUNDING = 1e-12  # two sums that differ by less than this share of their size count as equal


def gini_of_totals(totals: Totals) -> float:
    """The Gini impurity: 1 - sum(share^2), where a class's share is its total / all the totals.

    >>> gini_of_totals([2, 0]), gini_of_totals([1, 1]), gini_of_totals([3, 1])
    (0.0, 0.5, 0.375)
    """
    whole = fsum(totals)
    return 1 - fsum([(total / whole) ** 2 for total in totals if total])


def gini(labels: Sequence[Label]) -> float:
    """The Gini impurity of a list of labels: count them, and use the formula above.

    A tree has its totals already and calls `gini_of_totals`, so change that one to change a tree.

    >>> gini(["a", "a", "a", "b"])
    0.375
    """
    return gini_of_totals(list(Counter(labels).values()))


def class_totals(labels: Sequence[Label], weights: Sequence[float]) -> dict[Label, float]:
    """The summed weight of each class, in the order that the classes are first seen.

    >>> class_totals(["b", "a", "b"], [1, 5, 2])
    {'b': 3, 'a': 5}
    """
    # This decides a leaf's label. To change how a cut's sides add up, change `totals_of` too.
    totals: dict[Label, float] = {}
    for label, weight in zip(labels, weights, strict=True):
        totals[label] = totals.get(label, 0) + weight
    return totals


def majority_label(labels: Sequence[Label], weights: Sequence[float]) -> Label:
    """The label whose rows weigh most in all. A tie goes to the label seen first.

    `class_totals(labels, weights)` is a dict of each label's summed weight, in the order seen.

    >>> majority_label(["b", "a", "a"], [1, 1, 1]), majority_label(["b", "a", "a"], [2, 1, 1])
    ('a', 'b')
    """
    # A forest does not ask for this label: its `vote` is on the leaves' shares.
    totals = class_totals(labels, weights)
    enough = max(totals.values()) * (1 - ROUNDING)  # so that rounding cannot break a tie
    return next(label for label in totals if totals[label] >= enough)


# The formulas above are all that a tree needs. The two classes below only keep its rows together
# for growing.py, and make more sense after it.


class Training:
    """What one tree learns from, and by which rules.

    A row is a position in `labels`, in `weights` and in each of the `columns`. No leaf may have
    fewer than `min_samples_leaf` rows. The `shortcut` only saves time, and can be left out.
    """

    def __init__(
        self,
        columns: Columns,
        labels: Sequence[Label],
        weights: Sequence[float] | None = None,
        impurity: Impurity = gini_of_totals,
        min_samples_leaf: int = 1,
        shortcut: "Shortlist | None" = None,
    ) -> None:
        self.columns, self.labels, self.weights = columns, labels, weights or [1.0] * len(labels)
        self.impurity, self.min_samples_leaf, self.shortcut = impurity, min_samples_leaf, shortcut
        self.zeros = dict.fromkeys(sorted(set(labels)), 0.0)  # the class totals of no rows


class ClassGroup:
    """The rows that reach one node of a tree that predicts a class.

    It has their class `totals`, their `weight` in all and their `impurity`. `margin` is how far
    apart the scores of two splits of this group must be to count as different.
    """

    def __init__(self, training: Training, rows: Sequence[int]) -> None:
        self.training, self.rows = training, rows
        self.totals = self.totals_of(rows)
        self.weight = self.weight_of(self.totals)
        self.impurity = training.impurity(self.totals)
        self.margin = ROUNDING * self.weight

    def totals_of(self, rows: Iterable[int]) -> Totals:
        """The weight that each class has among some of the rows, in the classes' sorted order."""
        labels, weights = self.training.labels, self.training.weights
        totals = self.training.zeros.copy()
        for row in rows:
            totals[labels[row]] += weights[row]
        return list(totals.values())

    def weight_of(self, totals: Totals) -> float:
        return fsum(totals)

    def subgroup(self, rows: Sequence[int]) -> "ClassGroup":
        return ClassGroup(self.training, rows)

    def leaf(self) -> Leaf:
        """The majority label, and each class's share as its probability."""
        labels = [self.training.labels[row] for row in self.rows]
        weights = [self.training.weights[row] for row in self.rows]
        shares = [total / self.weight if total else 0.0 for total in self.totals]
        return Leaf(majority_label(labels, weights), len(self.rows), tuple(shares))


# Chapter 3 ends here. Later chapters add weights, another impurity, and labels that are numbers.


def weighted_gini(labels: Sequence[Label], weights: Sequence[float]) -> float:
    """The Gini impurity of weighted rows: `gini_of_totals` of the values of their `class_totals`.

    A tree has its totals already and calls `gini_of_totals`, so change that one to change a tree.

    >>> weighted_gini([0, 1], [1, 1]), weighted_gini([0, 1], [3, 1])
    (0.5, 0.375)
    """
    return gini_of_totals(list(class_totals(labels, weights).values()))


def entropy_of_totals(totals: Totals) -> float:
    """Another impurity, in bits: `sum(share * log2(1 / share))` over the classes with any share.

    >>> entropy_of_totals([2, 0]), entropy_of_totals([1, 1]), entropy_of_totals([2, 1, 1])
    (0.0, 1.0, 1.5)
    """
    whole = fsum(totals)
    return fsum([total / whole * log2(whole / total) for total in totals if total])


def entropy(labels: Sequence[Label]) -> float:
    """The entropy of a list of labels. To change a tree's, change `entropy_of_totals`."""
    return entropy_of_totals(list(Counter(labels).values()))


def variance(totals: Totals) -> float:
    """Chapter 10: the impurity of numbers, the mean of their squares less the square of their mean.

    The three totals are the rows' weight, the numbers' sum, and the sum of their squares.

    >>> variance([2, 1 + 5, 1 + 25])
    4.0
    """
    weight, summed, squares = totals
    return squares / weight - (summed / weight) ** 2


class NumberGroup:
    """Chapter 10: the same for a tree that predicts a number. Its impurity is the `variance`."""

    def __init__(self, training: Training, rows: Sequence[int]) -> None:
        self.training, self.rows = training, rows
        self.origin = training.labels[rows[0]]
        self.totals = self.totals_of(rows)
        self.weight = self.weight_of(self.totals)
        self.mean: float = self.origin + self.totals[1] / self.weight
        self.impurity = training.impurity(self.totals)
        self.margin = ROUNDING * self.totals[2]

    def totals_of(self, rows: Iterable[int]) -> Totals:
        """The three totals that `variance` takes, for some of the rows.

        Labels are measured from the group's first. That changes no variance, and it keeps the
        digits in which large labels differ from being lost when they are squared.
        """
        labels, weights, origin = self.training.labels, self.training.weights, self.origin
        weight = summed = squares = 0.0
        for row in rows:
            number = labels[row] - origin
            weight += weights[row]
            summed += weights[row] * number
            squares += weights[row] * number * number
        return [weight, summed, squares]

    def weight_of(self, totals: Totals) -> float:
        return totals[0]

    def subgroup(self, rows: Sequence[int]) -> "NumberGroup":
        return NumberGroup(self.training, rows)

    def leaf(self) -> Leaf:
        """The mean label."""
        return Leaf(self.mean, len(self.rows))


Group: TypeAlias = ClassGroup | NumberGroup
