"""Chapters 3, 8 and 10: the rows at one node of a growing tree.

One grower makes every tree. All that differs between predicting a class and predicting a number
is here: how mixed a group of rows is, which sweep finds its best cut, and what its leaf says.

A group's `rows` are positions in `t`, `weights` and `pulls`, which cover the whole training table.
All the groups of a tree share those lists, and each writes only its own rows' pulls.
"""

from collections.abc import Sequence
from typing import Protocol, Self

from mlbook.models.trees.impurity import gini, weighted_gini
from mlbook.models.trees.nodes import Leaf
from mlbook.models.trees.sweeps import Sweep, class_sweep, number_sweep
from mlbook.support.cells import Label


class Group(Protocol):
    rows: list[int]
    weight: float
    impurity: float

    def subgroup(self, rows: list[int]) -> Self: ...
    def sweep(self, allowed: range) -> Sweep: ...
    def leaf(self) -> Leaf: ...


class ClassGroup:
    """Rows whose labels are classes. `t` holds each label's position in `classes`."""

    def __init__(
        self,
        rows: list[int],
        t: Sequence[int],
        weights: Sequence[int],
        classes: Sequence[Label],
        pulls: list[float] | None = None,
    ) -> None:
        self.rows, self.t, self.weights, self.classes = rows, t, weights, classes
        self.pulls = pulls or [0.0] * len(t)
        self.totals = totals = [0] * len(classes)
        for row in rows:
            totals[t[row]] += weights[row]
        self.weight: float = sum(totals)
        self.present = [k for k, total in enumerate(totals) if total]
        if len(self.present) == 1:
            self.impurity = 0.0
        elif self.weight == len(rows):  # every row weighs 1
            self.impurity = gini([t[row] for row in rows])
        else:  # each class stands for all its rows
            self.impurity = weighted_gini(self.present, [totals[k] for k in self.present])

    def subgroup(self, rows: list[int]) -> "ClassGroup":
        return ClassGroup(rows, self.t, self.weights, self.classes, self.pulls)

    def sweep(self, allowed: range) -> Sweep:
        """The sweep for this group.

        Two classes can be written as 0 and 1, and their Gini impurity is then twice their
        variance. So the sweep for numbers, which keeps fewer totals, finds the same cut sooner.
        """
        t, weights, pulls = self.t, self.weights, self.pulls
        if len(self.present) > 2:
            return class_sweep(t, weights, self.totals, allowed)
        zero, one = self.present
        above, below = self.totals[zero], -self.totals[one]  # (label - mean) * the group's weight
        for row in self.rows:
            pulls[row] = weights[row] * (above if t[row] == one else below)
        return number_sweep(pulls, weights, self.weight, allowed)

    def leaf(self) -> Leaf:
        """The heaviest class. Of equally heavy ones, the one seen first."""
        most = max(self.totals)
        first = next(self.t[row] for row in self.rows if self.totals[self.t[row]] == most)
        shares = [total / self.weight if total else 0.0 for total in self.totals]
        return Leaf(self.classes[first], len(self.rows), tuple(shares))


class NumberGroup:
    """Chapter 10: rows whose labels are numbers. Their impurity is their variance."""

    def __init__(
        self,
        rows: list[int],
        t: Sequence[float],
        weights: Sequence[float],
        pulls: list[float] | None = None,
    ) -> None:
        self.rows, self.t, self.weights = rows, t, weights
        self.pulls = pulls = pulls or [0.0] * len(t)
        first = t[rows[0]]  # measuring from one label makes the mean of equal labels exact
        weight = above_first = squared_error = 0.0
        for row in rows:
            weight += weights[row]
            above_first += weights[row] * (t[row] - first)
        mean = first + above_first / weight
        for row in rows:
            gap = t[row] - mean
            pulls[row] = pull = weights[row] * gap
            squared_error += pull * gap
        self.weight, self.mean, self.impurity = weight, mean, squared_error / weight

    def subgroup(self, rows: list[int]) -> "NumberGroup":
        return NumberGroup(rows, self.t, self.weights, self.pulls)

    def sweep(self, allowed: range) -> Sweep:
        return number_sweep(self.pulls, self.weights, self.weight, allowed)

    def leaf(self) -> Leaf:
        return Leaf(self.mean, len(self.rows))
