"""From what a user passes to `fit` to a grown tree: the checks, and the plain or the quick step."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import fsum, inf, log2
from operator import mul
from typing import Any

from mlbook import fast
from mlbook.algorithms import ch03_tree
from mlbook.algorithms.ch03_tree import Example, Impurity, class_totals
from mlbook.algorithms.ch10_forest_breiman import random_split
from mlbook.algorithms.ch10_regression_tree import best_number_split, mean_leaf
from mlbook.algorithms.ch23_entropy import weighted_entropy
from mlbook.base import Unfitted, setting
from mlbook.models.class_weights import ClassWeight, check_class_weight, row_weights
from mlbook.models.trees.tree import MAX_DEPTH, Tree
from mlbook.support.cells import Label, Labels
from mlbook.support.errors import DataError, SettingError
from mlbook.support.inputs import classes_of, features, labels_for, rows_of
from mlbook.support.settings import check_choice, check_whole, is_number
from mlbook.table import Table

CRITERIA = {"gini": ch03_tree.weighted_gini, "entropy": weighted_entropy}

Criterion = str | Callable[[list[float]], float]
Draw = Callable[[list[str]], list[str]]


def gini(labels: Labels) -> float:
    """The Gini impurity of labels that all weigh the same."""
    return ch03_tree.weighted_gini(labels, [1] * len(labels))


def entropy(labels: Labels) -> float:
    """The entropy, in bits, of labels that all weigh the same."""
    return weighted_entropy(labels, [1] * len(labels))


def check_criterion(name: str, value: Any) -> None:
    if value in (gini, entropy, *CRITERIA.values()):
        raise SettingError(
            f'that {name} takes labels, not class totals; write "gini" or "entropy" in quotes'
        )
    if not callable(value):
        check_choice(f"{name}, if not a function,", value, list(CRITERIA))


class TreeSize(Unfitted, kw_only=True):
    """The most questions that a row is asked, and the fewest rows in a leaf."""

    max_depth: int | None = setting(check_whole, default=None, least=0)
    min_samples_leaf: int = setting(check_whole, default=1)


class ClassRules(TreeSize, kw_only=True):
    """What a tree of classes adds.

    `criterion` is "gini", "entropy" or a function of a list of the class totals. `class_weight` is
    None, "balanced" or a mapping from label to weight.
    """

    criterion: Criterion = setting(check_criterion, default="gini")
    class_weight: ClassWeight = setting(check_class_weight, default=None)


class Grower:
    """A checked table with its labels and weights, and the rules by which its trees grow.

    `n_trees` is the work to come, counted in trees that search every row and column.
    """

    def __init__(self, x: Table, t: Labels | None, size: TreeSize, n_trees: float = 1) -> None:
        criterion, class_weight, least = None, None, size.min_samples_leaf
        if isinstance(size, ClassRules):
            criterion, class_weight = size.criterion, size.class_weight
        self.labels = labels_for(x, t, None if criterion else "number")
        self.classes = classes_of(self.labels) if criterion else ()
        self.weights = relative_weights(row_weights(self.labels, class_weight))
        self.columns, self.max_depth = features(x, x.names), size.max_depth
        self.impurity: Impurity | None = None
        self.make_leaf, self.find_split = mean_leaf, partial(best_number_split, min_leaf=least)
        if criterion:
            if callable(criterion):
                self.impurity = partial(_own_impurity, criterion, self.classes)
            else:
                self.impurity = CRITERIA[criterion]
            self.make_leaf = ch03_tree.majority_leaf
            self.find_split = partial(ch03_tree.best_split, impurity=self.impurity, min_leaf=least)
        self.quick = None
        cells, levels = len(x) * len(x.names), min(1.5 * log2(len(x)), size.max_depth or inf)
        work_per_cut = 2.5 + 0.3 * len(self.classes)
        if fast.wanted(cells, work=n_trees * levels * cells * work_per_cut):
            from mlbook.fast.trees import QuickTrees

            self.quick = QuickTrees(self.columns, self.labels, self.impurity, least)

    def grow(self, counts: Sequence[int] = (), draw: Draw | None = None) -> Tree:
        """A tree of all the rows. A forest gives each row's count, and its way to draw columns."""
        weights = list(map(mul, self.weights, counts)) if counts else self.weights
        depth = MAX_DEPTH + 1 if self.max_depth is None else min(self.max_depth, MAX_DEPTH + 1)
        if self.quick:
            root = self.quick.grow(weights, self.make_leaf, depth, draw)
        else:
            everyone = map(Example, rows_of(self.columns), self.labels, weights)
            find = self.find_split
            find = partial(random_split, find_split=find, draw=draw) if draw else find
            root = ch03_tree.grow([e for e in everyone if e.weight], find, self.make_leaf, depth)
        tree = Tree.of(root, fsum(weights), prunable=not draw)
        if depth > MAX_DEPTH and len(tree.nodes) > 2 * MAX_DEPTH and tree.depth > MAX_DEPTH:
            raise DataError(
                f"the tree grew past {MAX_DEPTH:,} questions deep; set max_depth to that or less"
            )
        return tree


def relative_weights(weights: Sequence[float]) -> list[float]:
    """The weights as multiples of the lightest, up to a million: lighter rows would round away.

    >>> relative_weights([0.75, 0.75, 1.5])
    [1.0, 1.0, 2.0]
    """
    lightest = max(min(weights), max(weights) / 1e6)
    return [weight / lightest if weight > lightest else 1.0 for weight in weights]


def _own_impurity(
    criterion: Callable[[list[float]], float],
    classes: Labels,
    labels: Collection[Label],
    weights: Collection[float],
) -> float:
    """A user's function of the sorted classes' totals. No row weighs under 1: less is rounding."""
    by_class = class_totals(labels, weights)
    totals = [by_class[c] if by_class.get(c, 0) > 0.5 else 0.0 for c in classes]
    if is_number(impurity := criterion(totals.copy())):  # no cut would ever beat a NaN
        return float(impurity)
    raise SettingError(
        f"criterion must return a finite number, but gave {impurity!r:.40} for {totals!r:.60}"
    )
