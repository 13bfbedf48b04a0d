"""Chapters 3, 8 and 10: the rows at one node of a growing tree.

One grower makes every tree. All that differs between predicting a class and predicting a number
is here: how mixed a group of rows is, which sweep finds its best cut, and what its leaf says.
A group's `rows` are positions in `t` and `weights`, which cover the whole training table.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import fsum
from operator import mul
from typing import Protocol, Self, TypeAlias

from mlbook.core.cells import Label
from mlbook.models.trees.impurity import class_totals, gini, weighted_gini
from mlbook.models.trees.nodes import Leaf
from mlbook.models.trees.sweeps import sweep_classes, sweep_numbers

Sweep: TypeAlias = Callable[[Sequence[int], Sequence[float], range, float], tuple[float, int]]


class Group(Protocol):
    rows: list[int]
    weight: float
    impurity: float

    def subgroup(self, rows: list[int]) -> Self: ...
    def sweep(self) -> Sweep: ...
    def leaf(self) -> Leaf: ...


class ClassGroup:
    """Rows whose labels are classes. `t` holds each label's position in `classes`."""

    def __init__(
        self, rows: list[int], t: Sequence[int], weights: Sequence[int], classes: Sequence[Label]
    ) -> None:
        self.rows, self.t, self.weights, self.classes = rows, t, weights, classes
        self._labels = labels = [t[row] for row in rows]
        self._weights = [weights[row] for row in rows]
        self.weight: float = sum(self._weights)
        unweighted = self.weight == len(rows)
        self.impurity = gini(labels) if unweighted else weighted_gini(labels, self._weights)

    def subgroup(self, rows: list[int]) -> "ClassGroup":
        return ClassGroup(rows, self.t, self.weights, self.classes)

    def sweep(self) -> Sweep:
        """The sweep for this group.

        Two classes can be written as 0 and 1, and their Gini impurity is then twice their
        variance. So the sweep for numbers, which keeps fewer totals, finds the same cut sooner.
        """
        totals = class_totals(self._labels, self._weights)
        if len(totals) > 2:
            by_class = [totals.get(k, 0) for k in range(len(self.classes))]
            return partial(sweep_classes, self.t, self.weights, by_class)
        (zero, zeros), (one, ones) = totals.items()
        gap = {zero: -ones, one: zeros}  # label - mean, times the group's weight to keep it whole
        pulls = {row: self.weights[row] * gap[self.t[row]] for row in self.rows}
        return partial(sweep_numbers, pulls, self.weights, self.weight)

    def leaf(self) -> Leaf:
        """The heaviest class. Of equally heavy ones, `max` keeps the one seen first."""
        totals = class_totals(self._labels, self._weights)
        shares = [0.0] * len(self.classes)
        for k, total in totals.items():
            shares[k] = total / self.weight
        return Leaf(
            self.classes[max(totals, key=totals.__getitem__)], len(self.rows), tuple(shares)
        )


class NumberGroup:
    """Chapter 10: rows whose labels are numbers. Their impurity is their variance."""

    def __init__(self, rows: list[int], t: Sequence[float], weights: Sequence[float]) -> None:
        self.rows, self.t, self.weights = rows, t, weights
        labels = [t[row] for row in rows]
        own_weights = [weights[row] for row in rows]
        self.weight = sum(own_weights)
        self.mean, self.impurity = float(labels[0]), 0.0
        if labels[0] != labels[-1] or len(set(labels)) > 1:
            self.mean = mean = fsum(map(mul, labels, own_weights)) / self.weight
            gaps = [label - mean for label in labels]
            self._pulls = list(map(mul, gaps, own_weights))
            self.impurity = fsum(map(mul, gaps, self._pulls)) / self.weight

    def subgroup(self, rows: list[int]) -> "NumberGroup":
        return NumberGroup(rows, self.t, self.weights)

    def sweep(self) -> Sweep:
        pulls = dict(zip(self.rows, self._pulls, strict=True))
        return partial(sweep_numbers, pulls, self.weights, self.weight)

    def leaf(self) -> Leaf:
        return Leaf(self.mean, len(self.rows))
