"""Chapters 3, 8 and 10: the decision tree as a model.

A tree asks a row one question after another, such as "is Age at most 6.5?", until it reaches an
answer. Fitting puts all the rows in one group, and `grow_tree` chooses the questions.

>>> x = Table.from_columns({"Age": [2, 5, 30, 40]})
>>> fitted = DecisionTreeClassifier().fit(x, ["lives", "lives", "dies", "dies"])
>>> fitted.predict(Table.from_columns({"Age": [10, 60]}))
['lives', 'dies']

The `criterion` is the impurity that the questions lower. It may be a function of your own, which
is given a list of one side's class totals. This one is the share of the side that is misclassified:

>>> def misclassified(totals):
...     return 1 - max(totals) / sum(totals)
>>> print(DecisionTreeClassifier(criterion=misclassified).fit(x, ["a", "b", "b", "b"]).tree.text())
Age <= 3.5
  a (1 row, 100%)
Age > 3.5
  b (3 rows, 100%)
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from mlbook.class_weights import ClassWeight, check_class_weight, row_weights
from mlbook.models.trees.growing import grow_tree
from mlbook.models.trees.impurity import (
    ClassGroup,
    Group,
    Impurity,
    NumberGroup,
    Totals,
    Training,
    entropy,
    entropy_of_totals,
    gini,
    gini_of_totals,
    variance,
    weighted_gini,
)
from mlbook.models.trees.nodes import Leaf, Tree, importances
from mlbook.models.trees.pruning import (
    PruningPath,
    cut_back,
    prune,
    pruning_path,
    with_spare_leaves,
)
from mlbook.protocols import Fitted, Unfitted
from mlbook.shortcuts.tree_columns import ColumnIndex
from mlbook.shortcuts.tree_cuts import shortlist_for
from mlbook.shortcuts.tree_routing import leaves_reached
from mlbook.support.cells import Label
from mlbook.support.errors import SettingError
from mlbook.support.inputs import classes_of, features, labels_for
from mlbook.support.settings import check_choice, check_number, check_whole, is_number
from mlbook.table import Table

CRITERIA: dict[str, Impurity] = {"gini": gini_of_totals, "entropy": entropy_of_totals}
MOST_LEAVES_SHOWN = 32


@dataclass(frozen=True, kw_only=True)
class _DecisionTree(Unfitted):
    """`max_depth` is the most questions that a row is asked, and `min_samples_leaf` the fewest
    rows in a leaf. `ccp_alpha` is chapter 23's charge for each leaf, by which the tree is pruned.
    """

    max_depth: int | None = None
    min_samples_leaf: int = 1
    ccp_alpha: float = 0.0

    def __post_init__(self) -> None:
        check_tree_size(self.max_depth, self.min_samples_leaf)
        check_number("ccp_alpha", self.ccp_alpha, least=0)

    def _grow(
        self,
        kind: type[Group],
        x: Table,
        labels: list[Label],
        weights: list[float],
        impurity: Impurity,
    ) -> Tree:
        index = ColumnIndex(features(x, x.names))
        shortcut = shortlist_for(impurity, index, labels)
        training = Training(
            index.columns, labels, weights, impurity, self.min_samples_leaf, shortcut
        )
        root = kind(training, list(range(len(x))))
        tree = grow_tree(root, self.max_depth, index.varying)
        return prune(with_spare_leaves(tree, root), self.ccp_alpha)


@dataclass(frozen=True, kw_only=True)
class DecisionTreeClassifier(_DecisionTree):
    """A tree that predicts a class.

    `criterion` is "gini", "entropy" or a function. `class_weight` is None, "balanced" or a mapping
    from label to weight.
    """

    criterion: str | Impurity = "gini"
    class_weight: ClassWeight = None

    def __post_init__(self) -> None:
        super().__post_init__()
        impurity_for(self.criterion)
        check_class_weight(self.class_weight)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedDecisionTreeClassifier":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        weights = relative_weights(row_weights(labels, self.class_weight))
        tree = self._grow(ClassGroup, x, labels, weights, impurity_for(self.criterion))
        return FittedDecisionTreeClassifier(tuple(x.names), tree, classes)


class DecisionTreeRegressor(_DecisionTree):
    """Chapter 10: a tree that predicts a number, the mean of the labels in a leaf."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedDecisionTree":
        labels = labels_for(x, t, "number")
        tree = self._grow(NumberGroup, x, labels, [1.0] * len(x), variance)
        return FittedDecisionTree(tuple(x.names), tree)


@dataclass(frozen=True)
class FittedDecisionTree(Fitted):
    """A tree and the columns that it was given."""

    names: tuple[str, ...]
    tree: Tree

    def predict(self, x: Table) -> list[Label]:
        return [leaf.value for leaf in self.leaves(x)]

    def leaves(self, x: Table) -> list[Leaf]:
        """The leaf that each row reaches."""
        return leaves_reached(self.tree, features(x, self.names), range(len(x)))

    @property
    def importances(self) -> dict[str, float]:
        """Each column's share of the impurity removed."""
        return importances([self.tree], self.names)

    def cut_at(self, depth: int | None) -> Self:
        """The top of this tree. Unless it was pruned, that is what `max_depth=depth` would grow."""
        if depth is None:
            return self
        check_whole("depth", depth, least=0)
        return replace(self, tree=cut_back(self.tree, max_depth=depth))

    def pruned(self, alpha: float) -> Self:
        """What fitting with `ccp_alpha=alpha` would give, without growing the tree again."""
        check_number("alpha", alpha, least=0)
        return replace(self, tree=prune(self.tree, alpha))

    def describe(self) -> str:
        leaves = len(self.tree.leaves)
        size = f"A decision tree with depth {self.tree.depth} and {leaves} leaves"
        if leaves <= MOST_LEAVES_SHOWN:
            return f"{size}:\n{self.tree.text()}"
        return f"{size}, of which this is the top:\n{self.tree.text(max_depth=4)}"

    def explain(self, x: Table, row: int) -> str:
        """One row's path through the tree."""
        return "\n".join(self.tree.path(features(x, self.names), row))


@dataclass(frozen=True)
class FittedDecisionTreeClassifier(FittedDecisionTree):
    """A fitted tree that also gives each class's probability: its share of the leaf."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        return [leaf.shares for leaf in self.leaves(x)]


def cost_complexity_path(
    model: DecisionTreeClassifier | DecisionTreeRegressor, x: Table, t: Sequence[Label]
) -> PruningPath:
    """Chapter 23: each `ccp_alpha` at which the model's tree shrinks, and the impurity left."""
    if not isinstance(model, _DecisionTree):
        raise SettingError(
            f"model must be a DecisionTreeClassifier or DecisionTreeRegressor that is not yet "
            f"fitted, not {type(model).__name__}"
        )
    labels = labels_for(x, t)
    tree = replace(model, ccp_alpha=0.0).fit(x, labels).tree
    if isinstance(model, DecisionTreeRegressor):
        root = NumberGroup(Training({}, labels, impurity=variance), range(len(x)))
        return pruning_path(tree, root.impurity)
    weights = relative_weights(row_weights(labels, model.class_weight))
    training = Training({}, labels, weights, impurity_for(model.criterion))
    return pruning_path(tree, ClassGroup(training, range(len(x))).impurity)


def impurity_for(criterion: str | Impurity) -> Impurity:
    """The function that a `criterion` setting stands for."""
    if criterion in (gini, weighted_gini, entropy):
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
