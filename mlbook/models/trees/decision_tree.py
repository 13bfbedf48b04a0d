"""Chapters 3, 8 and 10: the decision tree as a model.

A tree asks a row one question after another, such as "is Age at most 6.5?", until it reaches an
answer. Fitting checks the table and labels, which makes them a `Problem`. `problem.root()` puts all
the rows in one group, and `grow_tree` chooses the questions. `prune` does nothing until chapter 23.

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
from typing import Self

from mlbook.class_weights import ClassWeight, check_class_weight
from mlbook.models.trees.growing import grow_tree
from mlbook.models.trees.impurity import Impurity
from mlbook.models.trees.nodes import Leaf, Tree, importances
from mlbook.models.trees.problem import Problem, check_tree_size, impurity_for
from mlbook.models.trees.pruning import cut_back, prune
from mlbook.protocols import Fitted, Unfitted
from mlbook.shortcuts.tree_routing import leaves_reached
from mlbook.support.cells import Label
from mlbook.support.inputs import features
from mlbook.support.settings import check_number, check_whole
from mlbook.table import Table

MOST_LEAVES_SHOWN = 32


@dataclass(frozen=True, kw_only=True)
class _DecisionTree(Unfitted):
    """The settings of both trees.

    `max_depth` is the most questions that a row is asked, and `min_samples_leaf` the fewest rows
    in a leaf. `ccp_alpha` is chapter 23's charge for each leaf, by which the tree is pruned.
    """

    max_depth: int | None = None
    min_samples_leaf: int = 1
    ccp_alpha: float = 0.0

    def __post_init__(self) -> None:
        check_tree_size(self.max_depth, self.min_samples_leaf)
        check_number("ccp_alpha", self.ccp_alpha, least=0)

    def _grow(self, problem: Problem) -> Tree:
        tree = grow_tree(problem.root(), self.max_depth, problem.varying_columns, prunable=True)
        return prune(tree, self.ccp_alpha)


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
        problem = self.problem(x, t)
        return FittedDecisionTreeClassifier(tuple(x.names), self._grow(problem), problem.classes)

    def problem(self, x: Table, t: Sequence[Label] | None) -> Problem:
        """The checked input, with each row's weight and the impurity that `criterion` names."""
        return Problem.of_classes(x, t, self.min_samples_leaf, self.criterion, self.class_weight)


class DecisionTreeRegressor(_DecisionTree):
    """Chapter 10: a tree that predicts a number, the mean of the labels in a leaf."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedDecisionTree":
        tree = self._grow(self.problem(x, t))
        return FittedDecisionTree(tuple(x.names), tree)

    def problem(self, x: Table, t: Sequence[Label] | None) -> Problem:
        return Problem.of_numbers(x, t, self.min_samples_leaf)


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

    def _repr_html_(self) -> str:
        from mlbook.support.markup import tree_html

        return tree_html(self.tree.nodes)


@dataclass(frozen=True)
class FittedDecisionTreeClassifier(FittedDecisionTree):
    """A fitted tree that also gives each class's probability: its share of the leaf."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        return [leaf.shares for leaf in self.leaves(x)]
