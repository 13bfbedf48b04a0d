"""The best cut of one column, from a few sums that change by one row at a time."""
# ruff: noqa: SIM113 (counting by hand is quicker than enumerate)

from collections.abc import Callable, Sequence
from math import dist, fsum, hypot, inf
from operator import sub
from typing import Any

from mlbook.algorithms.ch03_tree import ROUNDING, Impurity, weighted_gini

# Given rows in order, their column and the highest gain so far, a sweep says how many rows lie left
# of the column's best cut and what it gains, or else 0 and that highest gain.
Sweep = Callable[[Sequence[int], Sequence[float], float], tuple[int, float]]


class Sweeps:
    """Makes the sweep for each node of one tree. Only the latest can be used."""

    def __init__(
        self,
        labels: Sequence[Any],
        weights: Sequence[float],
        impurity: Impurity | None,
        min_leaf: int,
    ) -> None:
        self.labels, self.weights, self.impurity = labels, weights, impurity
        self.min_leaf = min_leaf
        self.notes: list[Any] = [0.0] * len(labels)  # each row's residual, or its class's number

    def of(self, rows: list[int]) -> tuple[Sweep, float]:
        """The sweep of a node's rows, and a gain that leaves no better one to find."""
        labels, weights, notes = self.labels, self.weights, self.notes
        allowed = range(self.min_leaf, len(rows) - self.min_leaf + 1)
        if self.impurity is None:
            first, whole = labels[rows[0]], fsum([weights[row] for row in rows])
            mean = fsum([weights[row] * (labels[row] - first) for row in rows]) / whole
            error = 0.0
            for row in rows:
                gap = labels[row] - first - mean
                notes[row] = weights[row] * gap
                error += notes[row] * gap
            return self._of_numbers(whole, 1, ROUNDING * error, allowed), error - ROUNDING * error
        totals: dict[Any, float] = {}
        for row in rows:
            totals[labels[row]] = totals.get(labels[row], 0.0) + weights[row]
        whole, size = fsum(totals.values()), hypot(*totals.values())
        most = whole - size * size / whole - ROUNDING * whole
        if self.impurity is weighted_gini and len(totals) == 2:
            one = labels[rows[0]]  # as 1 and 0, two classes' Gini impurity is twice their variance
            mean = totals[one] / whole
            for row in rows:
                notes[row] = weights[row] * (1.0 - mean if labels[row] == one else -mean)
            return self._of_numbers(whole, 2, ROUNDING * whole, allowed), most
        number = {label: k for k, label in enumerate(totals)}
        for row in rows:
            notes[row] = number[labels[row]]
        return self._of_classes(totals, whole, allowed), (
            most if self.impurity is weighted_gini else inf
        )

    def _of_numbers(self, whole: float, times: int, tie: float, allowed: range) -> Sweep:
        """Sides that weigh L and R gain (L + R) * S**2 / (L * R), if S sums the left residuals."""
        weights, residuals, scale = self.weights, self.notes, times * whole

        def sweep(order: Sequence[int], column: Sequence[float], gain: float) -> tuple[int, float]:
            bar = (gain + tie) / scale
            summed = left = 0.0
            count = best = 0
            for row in order[:-1]:
                summed += residuals[row]
                left += weights[row]
                count += 1
                if (
                    summed * summed > bar * left * (whole - left)
                    and column[row] != column[order[count]]
                    and count in allowed
                ):
                    best, gain = count, scale * summed * summed / (left * (whole - left))
                    bar = (gain + tie) / scale
            return best, gain

        return sweep

    def _of_classes(self, by_class: dict[Any, float], whole: float, allowed: range) -> Sweep:
        """For Gini, a side of weight W costs W - sum(total**2) / W, which `hypot` sums quickly.

        Moving a row changes that by less than twice its weight, so after a cut that falls far
        short, the next few need no look. Any other impurity is asked about every cut.
        """
        weights, class_of, tie = self.weights, self.notes, ROUNDING * whole
        totals, impurity = list(by_class.values()), self.impurity or weighted_gini
        is_gini = impurity is weighted_gini
        uncut = (
            whole - hypot(*totals) ** 2 / whole if is_gini else whole * impurity(by_class, totals)
        )

        def sweep(order: Sequence[int], column: Sequence[float], gain: float) -> tuple[int, float]:
            on_left = [0.0] * len(totals)
            left = hopeless_until = 0.0
            count = best = 0
            for row in order[:-1]:
                weight = weights[row]
                on_left[class_of[row]] += weight
                left += weight
                count += 1
                if left >= hopeless_until and column[row] != column[order[count]]:
                    if is_gini:
                        a, b = hypot(*on_left), dist(totals, on_left)
                        found = uncut - whole + a * a / left + b * b / (whole - left)
                        hopeless_until = left + (gain - found) / 2
                    else:
                        right = (whole - left) * impurity(by_class, list(map(sub, totals, on_left)))
                        found = uncut - left * impurity(by_class, on_left) - right
                    if found > gain + tie and count in allowed:
                        best, gain = count, found
            return best, gain

        return sweep
