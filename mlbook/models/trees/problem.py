"""Chapters 3, 8 and 10: from what a user passes to `fit` to the group that a tree starts with.

The checks on trees' and forests' input are here, and the shortcuts are attached here, so that the
algorithm itself needs to know of neither.
"""

from collections.abc import Sequence
from functools import partial
from operator import mul
from typing import Self, TypeAlias

from mlbook.class_weights import ClassWeight, row_weights
from mlbook.models.trees import impurity as formulas
from mlbook.models.trees.impurity import ClassGroup, Group, Impurity, NumberGroup, Totals, Training
from mlbook.shortcuts.tree_columns import ColumnIndex
from mlbook.shortcuts.tree_cuts import shortlist_for
from mlbook.support.cells import Label
from mlbook.support.errors import SettingError
from mlbook.support.inputs import classes_of, features, labels_for
from mlbook.support.settings import check_choice, check_whole, is_number
from mlbook.table import Table

Labels: TypeAlias = Sequence[Label] | None

CRITERIA = {"gini": formulas.gini_of_totals, "entropy": formulas.entropy_of_totals}


class Problem:
    """A checked table with its labels and weights. With no `classes`, the labels are numbers."""

    def __init__(
        self,
        x: Table,
        labels: list[Label],
        weights: list[float],
        min_samples_leaf: int,
        impurity: Impurity,
        classes: tuple[Label, ...] = (),
    ) -> None:
        self.index = ColumnIndex(features(x, x.names))
        self.columns = self.index.columns
        self.labels, self.weights, self.classes = labels, weights, classes
        self.min_samples_leaf, self.impurity = min_samples_leaf, impurity

    @classmethod
    def of_classes(
        cls,
        x: Table,
        t: Labels,
        min_samples_leaf: int = 1,
        criterion: str | Impurity = "gini",
        class_weight: ClassWeight = None,
    ) -> Self:
        labels = labels_for(x, t)
        classes = classes_of(labels)
        weights = relative_weights(row_weights(labels, class_weight))
        return cls(x, labels, weights, min_samples_leaf, impurity_for(criterion), classes)

    @classmethod
    def of_numbers(cls, x: Table, t: Labels, min_samples_leaf: int = 1) -> Self:
        labels = labels_for(x, t, "number")
        return cls(x, labels, [1.0] * len(labels), min_samples_leaf, formulas.variance)

    def root(self, counts: Sequence[int] | None = None) -> Group:
        """All the rows, or each as many times as its count: a row taken twice weighs double."""
        counts = counts or [1] * len(self.labels)
        weights = list(map(mul, self.weights, counts))
        shortcut = shortlist_for(self.impurity, self.index, self.labels)
        training = Training(
            self.columns, self.labels, weights, self.impurity, self.min_samples_leaf, shortcut
        )
        rows = [row for row, count in enumerate(counts) if count]
        return ClassGroup(training, rows) if self.classes else NumberGroup(training, rows)

    def varying_columns(self, group: Group) -> list[str]:
        """The columns, in order, that are not constant in a group. Only they have a cut."""
        return self.index.varying(group)


def impurity_for(criterion: str | Impurity) -> Impurity:
    """The function that a `criterion` setting stands for."""
    if criterion in (formulas.gini, formulas.weighted_gini, formulas.entropy):
        raise SettingError(
            'that criterion takes labels, not class totals; write "gini" or "entropy" in quotes'
        )
    if callable(criterion):
        return partial(_checked, criterion)
    check_choice("criterion, if not a function,", criterion, list(CRITERIA))
    return CRITERIA[criterion]


def _checked(criterion: Impurity, totals: Totals) -> float:
    """A user's own impurity. Every comparison with NaN is false, so no cut would ever win."""
    if is_number(impurity := criterion(totals.copy())):
        return float(impurity)
    raise SettingError(
        f"criterion must return a finite number, but gave {impurity!r:.40} for {totals!r:.60}"
    )


def relative_weights(weights: Sequence[float]) -> list[float]:
    """The weights as multiples of the lightest, up to a million: lighter rows would round away.

    >>> relative_weights([0.75, 0.75, 1.5])
    [1.0, 1.0, 2.0]
    """
    lightest = max(min(weights), max(weights) / 1e6)
    return [weight / lightest if weight > lightest else 1.0 for weight in weights]


def check_tree_size(max_depth: int | None, min_samples_leaf: int) -> None:
    """Check the two settings that every tree and forest has."""
    if max_depth is not None:
        check_whole("max_depth", max_depth, least=0)
    check_whole("min_samples_leaf", min_samples_leaf)
