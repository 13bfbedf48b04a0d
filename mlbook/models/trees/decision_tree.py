"""algorithms/ch03_tree.py as a model, with chapter 23's pruning."""

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from math import fsum
from typing import Any, NamedTuple, Self

from mlbook.algorithms import ch23_pruning as pruning
from mlbook.algorithms.ch03_tree import Leaf, Node, walk
from mlbook.algorithms.ch10_forest import importances
from mlbook.base import Fitted, setting
from mlbook.models.trees.grower import ClassRules, Grower, TreeSize
from mlbook.models.trees.tree import Tree, with_recursion
from mlbook.support.cells import Label, Labels
from mlbook.support.display import abridged
from mlbook.support.errors import DataError, SettingError
from mlbook.support.inputs import features, rows_of
from mlbook.support.settings import check_number, check_whole
from mlbook.table import Table


class _DecisionTree(TreeSize, kw_only=True):
    """`ccp_alpha` is chapter 23's charge for each question, by which the tree is pruned."""

    ccp_alpha: float = setting(check_number, default=0.0, least=0)


class DecisionTreeClassifier(ClassRules, _DecisionTree):
    """A tree that predicts a class."""

    def fit(self, x: Table, t: Labels | None = None) -> "FittedDecisionTreeClassifier":
        grower = Grower(x, t, self)
        fitted = FittedDecisionTreeClassifier(
            tuple(x.names), with_recursion(grower.grow), grower.classes
        )
        return fitted.pruned(self.ccp_alpha)


class DecisionTreeRegressor(_DecisionTree):
    """A tree that predicts a number: the mean of the labels in a leaf."""

    def fit(self, x: Table, t: Labels | None = None) -> "FittedDecisionTree":
        tree = with_recursion(Grower(x, t, self).grow)
        return FittedDecisionTree(tuple(x.names), tree).pruned(self.ccp_alpha)


class FittedDecisionTree(Fitted):
    """A tree and the columns that it was given."""

    names: tuple[str, ...]
    tree: Tree

    def predict(self, x: Table) -> list[Label]:
        return [leaf.value for leaf in self.leaves(x)]

    def leaves(self, x: Table) -> list[Leaf]:
        """The leaf that each row reaches."""
        columns, root = features(x, self.names), self.tree.root
        asked = {name: columns[name] for name in self.tree.columns or self.names[:1]}
        return [walk(root, row) for row in rows_of(asked)]

    @property
    def importances(self) -> dict[str, float]:
        """Each column's share of the impurity removed."""
        return importances([self.tree.root], self.names)

    def cut_at(self, depth: int | None) -> Self:
        """The top of this tree. Unless it was pruned, that is what `max_depth=depth` would grow."""
        if depth is not None:
            check_whole("depth", depth, least=0)
        if depth is None or depth >= self.tree.depth:
            return self
        return self._cut_back(pruning.cut_at, depth)

    def pruned(self, alpha: float) -> Self:
        """What fitting with `ccp_alpha=alpha` would give. An alpha of 0 keeps every question."""
        check_number("alpha", alpha, least=0)
        return self._cut_back(pruning.prune, alpha) if alpha else self

    def _cut_back(self, cut: Callable[..., Node | Leaf], by: float) -> Self:
        root = self.tree.root
        if isinstance(root, Node) and root.leaf is None:
            raise DataError("this tree was saved without what cutting it needs; fit it again")
        return replace(self, tree=Tree.of(with_recursion(lambda: cut(root, by), self.tree.depth)))

    def describe(self) -> str:
        from mlbook.words import trees

        return trees.describe_tree(self)

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import trees

        return trees.explain_tree(self, x, row)

    def _repr_html_(self) -> str:
        from mlbook.words import html

        return html.tree_html(self)


class FittedDecisionTreeClassifier(FittedDecisionTree):
    """A fitted tree that also gives each class's probability: its share of the leaf."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        return [tuple([leaf.shares.get(c, 0.0) for c in self.classes]) for leaf in self.leaves(x)]


class PruningPath(NamedTuple):
    """Each alpha at which the tree shrinks, and the impurity that is then left in its leaves."""

    ccp_alphas: list[float]
    impurities: list[float]

    def __repr__(self) -> str:
        return abridged(self)


def cost_complexity_path(model: Any, x: Table, t: Labels) -> PruningPath:
    """The pruning path of an unfitted decision tree: from the whole tree to its root alone."""
    if not isinstance(model, _DecisionTree):
        raise SettingError(
            "model must be an unfitted DecisionTreeClassifier or DecisionTreeRegressor, "
            f"not {type(model).__name__}"
        )
    grower = Grower(x, t, model)
    tree, labels = with_recursion(grower.grow), grower.labels
    links = with_recursion(lambda: pruning.weakest_links(tree.root))
    if grower.impurity:
        at_root = grower.impurity(labels, grower.weights)
    else:
        mean = fsum(labels) / len(labels)
        at_root = fsum((label - mean) ** 2 for label in labels) / len(labels)
    gains = [link.gain for link in links]
    in_leaves = max(0.0, at_root - fsum(gains))
    alphas = [0.0, *(link.alpha for link in links)]
    return PruningPath(alphas, list(accumulate(gains, initial=in_leaves)))
