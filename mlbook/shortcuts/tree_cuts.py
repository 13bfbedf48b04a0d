"""Chapters 3, 8 and 10: ruling out the cuts that are sure to lose, before the formula scores them.

For our three impurities, a cut's score follows from a few sums that change by one row at a time.
A sweep keeps those sums while it moves the sorted rows from the right side to the left, and so
finds the one cut of a column that is worth scoring, if any is. `best_split` then scores that cut by
the impurity function, and decides. Trees grow 4 to 11 times as fast as by scoring every cut on
columns of measurements, and about twice as fast on columns of few values.

A sweep is algebra on one formula, so any other impurity gets no shortcut and sees every cut. That
includes one of ours that a reader has changed, and so does any change to the search itself.
"""
# ruff: noqa: SIM113 (counting by hand is quicker than enumerate)

from collections.abc import Callable, Sequence
from math import dist, hypot, log2
from operator import mul
from typing import TypeAlias

from mlbook.models.trees import growing
from mlbook.models.trees.impurity import (
    ClassGroup,
    Group,
    Impurity,
    NumberGroup,
    entropy_of_totals,
    gini_of_totals,
    variance,
)
from mlbook.shortcuts.edits import unchanged
from mlbook.shortcuts.tree_columns import ColumnIndex
from mlbook.support.cells import Label
from mlbook.support.inputs import class_numbers

# Given the rows in order, their column and a score to beat, a sweep says how many rows lie left of
# the column's best cut, or 0 if no cut beats that score.
Sweep: TypeAlias = Callable[[Sequence[int], Sequence[float], float], int]

MANY_CLASSES = 32
HEAVY = 100  # times the lightest row's weight


def shortlist_for(
    impurity: Impurity, index: ColumnIndex, labels: Sequence[Label]
) -> "Shortlist | None":
    """The shortcut for one tree, if its impurity is one of ours and it is searched in our way."""
    kind = NumberGroup if impurity is variance else ClassGroup
    sums = kind.__init__, kind.totals_of, kind.weight_of
    search = growing.best_split, growing.cuts, growing.runs_of_equal_value, growing.running_totals
    is_ours = impurity in (gini_of_totals, entropy_of_totals, variance)
    return Shortlist(index, labels) if is_ours and unchanged(impurity, *sums, *search) else None


class Shortlist:
    """Sweeps the columns of one tree's groups. It keeps the sweep of the latest group."""

    def __init__(self, index: ColumnIndex, labels: Sequence[Label]) -> None:
        self.index = index
        self.class_of = class_numbers(labels, sorted(set(labels)))
        self.residuals = [0.0] * len(labels)
        self.group: Group | None = None

    def runs(self, group: Group, name: str, to_beat: float) -> Sequence[Sequence[int]]:
        """The sorted rows on each side of the column's best cut, if that scores below `to_beat`."""
        if to_beat <= group.margin:  # no score is below 0
            return ()
        if group is not self.group:
            self.group, self.sweep = group, self._sweep_for(group)
            self.members = set(group.rows) if self.index.two_valued else set()
        column, two = self.index.columns[name], self.index.two_valued.get(name)
        if two is None:
            order = sorted(group.rows, key=column.__getitem__)
            count = self.sweep(order, column, to_beat)
            return (order[:count], order[count:]) if count else ()
        # Either side of a column's only cut gives its score, so sweep just the rarer value's rows.
        rarer = self.members & two.rarer_rows
        if len(rarer) == len(group.rows):
            return ()
        if not self.sweep([*rarer, two.commoner_row], column, to_beat):
            return ()
        sides = sorted(rarer), sorted(self.members - rarer)
        return sides if column[sides[0][0]] < column[two.commoner_row] else sides[::-1]

    def _sweep_for(self, group: Group) -> Sweep:
        training, residuals, class_of = group.training, self.residuals, self.class_of
        weights, least = training.weights, training.min_samples_leaf
        allowed = range(least, len(group.rows) - least + 1)
        if isinstance(group, NumberGroup):
            labels, origin, mean = training.labels, group.origin, group.totals[1] / group.weight
            for row in group.rows:
                residuals[row] = weights[row] * (labels[row] - origin - mean)
            return _variance_sweep(group, residuals, allowed, 1)
        if training.impurity is entropy_of_totals:
            return _entropy_sweep(group, class_of, allowed)
        if len(group.totals) - group.totals.count(0.0) != 2:
            many = len(group.totals) > MANY_CLASSES and group.weight < HEAVY * len(group.rows)
            return (_many_class_gini_sweep if many else _gini_sweep)(group, class_of, allowed)
        # Two classes can be written as 0 and 1. Their Gini impurity is then twice their variance.
        one = class_of[group.rows[0]]
        mean = group.totals[one] / group.weight
        for row in group.rows:
            residuals[row] = weights[row] * (1.0 - mean if class_of[row] == one else -mean)
        return _variance_sweep(group, residuals, allowed, 2)


def _variance_sweep(group: Group, residuals: Sequence[float], allowed: range, times: int) -> Sweep:
    """A row's residual is its weight times how far its label lies above the group's mean.

    If the sides weigh L and R, and the residuals on the left add up to S, the cut lowers weight *
    variance by (L + R) * S^2 / (L * R). So the best cut has the highest S^2 / (L * R).
    """
    weights, whole = group.training.weights, group.weight
    uncut, scale = whole * group.impurity, times * whole
    margin = group.margin / scale

    def sweep(order: Sequence[int], column: Sequence[float], to_beat: float) -> int:
        bar = (uncut - to_beat) / scale + margin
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
                best, bar = count, summed * summed / (left * (whole - left)) + margin
        return best

    return sweep


def _gini_sweep(group: Group, class_of: Sequence[int], allowed: range) -> Sweep:
    """A side of weight W scores W - sum(total^2) / W, and `hypot` and `dist` sum squares quickly.

    Moving a row changes the score by less than twice the row's weight, so after a cut that falls
    far short, the next few need no look.
    """
    weights, totals = group.training.weights, group.totals
    whole, margin = group.weight, group.margin

    def sweep(order: Sequence[int], column: Sequence[float], to_beat: float) -> int:
        on_left = [0.0] * len(totals)
        left = hopeless_until = 0.0
        count = best = 0
        for row in order[:-1]:
            weight = weights[row]
            on_left[class_of[row]] += weight
            left += weight
            count += 1
            if left >= hopeless_until and column[row] != column[order[count]]:
                a, b = hypot(*on_left), dist(totals, on_left)
                score = whole - a * a / left - b * b / (whole - left)
                if score < to_beat - margin and count in allowed:
                    best, to_beat = count, score
                hopeless_until = left + (score - to_beat) / 2
        return best

    return sweep


def _many_class_gini_sweep(group: Group, class_of: Sequence[int], allowed: range) -> Sweep:
    """The same, but it updates the sums of squares row by row, which costs less for many classes.

    Finding the right side's by subtraction loses digits, so it is not for rows of great weight.
    """
    weights, totals = group.training.weights, group.totals
    whole, margin = group.weight, group.margin

    squares = sum(map(mul, totals, totals))

    def sweep(order: Sequence[int], column: Sequence[float], to_beat: float) -> int:
        on_left = [0.0] * len(totals)
        left = left_squares = products = hopeless_until = 0.0
        count = best = 0
        for row in order[:-1]:
            k, weight = class_of[row], weights[row]
            had = on_left[k]
            on_left[k] = has = had + weight
            left_squares += weight * (has + had)  # which is has^2 - had^2
            products += weight * totals[k]
            left += weight
            count += 1
            if left >= hopeless_until and column[row] != column[order[count]]:
                right_squares = squares - 2.0 * products + left_squares  # sum((totals - on_left)^2)
                score = whole - left_squares / left - right_squares / (whole - left)
                if score < to_beat - margin and count in allowed:
                    best, to_beat = count, score
                hopeless_until = left + (score - to_beat) / 2
        return best

    return sweep


def _entropy_sweep(group: Group, class_of: Sequence[int], allowed: range) -> Sweep:
    """With f(w) = w * log2(w), a side of weight W scores f(W) - sum(f(total)).

    Moving a row changes only its own class's term.
    """
    weights, totals = group.training.weights, group.totals
    whole, margin = group.weight, group.margin
    first_terms = list(map(_times_log, totals))

    def sweep(order: Sequence[int], column: Sequence[float], to_beat: float) -> int:
        on_left, terms = [0.0] * len(totals), first_terms.copy()
        left = 0.0
        count = best = 0
        for row in order[:-1]:
            k = class_of[row]
            on_left[k] += weights[row]
            terms[k] = _times_log(on_left[k]) + _times_log(totals[k] - on_left[k])
            left += weights[row]
            count += 1
            if column[row] != column[order[count]] and count in allowed:
                score = _times_log(left) + _times_log(whole - left) - sum(terms)
                if score < to_beat - margin:
                    best, to_beat = count, score
        return best

    return sweep


def _times_log(weight: float) -> float:
    return weight * log2(weight) if weight > 0 else 0.0
