"""Chapters 3, 8 and 10: the decision tree as a model.

A tree asks a row one question after another, such as "is Age at most 6.5?", until it reaches an
answer. Fitting chooses the questions.

>>> x = Table.from_columns({"Age": [2, 5, 30, 40]})
>>> fitted = DecisionTreeClassifier().fit(x, ["lives", "lives", "dies", "dies"])
>>> print(fitted.tree.text())
Age <= 17.5
  lives (2 rows, 100%)
Age > 17.5
  dies (2 rows, 100%)
>>> fitted.predict(Table.from_columns({"Age": [10, 60]}))
['lives', 'dies']
"""

from collections.abc import Sequence
from dataclasses import dataclass

from mlbook.class_weights import ClassWeight, check_class_weight, row_weights
from mlbook.models.trees.groups import ClassGroup, NumberGroup
from mlbook.models.trees.growing import grow_tree
from mlbook.models.trees.impurity import whole_weights
from mlbook.models.trees.nodes import Leaf, Tree, importances
from mlbook.models.trees.routing import leaves_reached
from mlbook.models.trees.splitting import Splitter
from mlbook.protocols import Fitted, Unfitted
from mlbook.support.cells import Label
from mlbook.support.inputs import class_numbers, classes_of, features, labels_for
from mlbook.support.settings import check_whole
from mlbook.table import Table


@dataclass(frozen=True, kw_only=True)
class DecisionTreeClassifier(Unfitted):
    """A tree that predicts a class.

    `max_depth` is the most questions that a row is asked, and `min_samples_leaf` the fewest rows
    in a leaf. `class_weight` is None, "balanced" or a mapping from label to weight.
    """

    max_depth: int | None = None
    min_samples_leaf: int = 1
    class_weight: ClassWeight = None

    def __post_init__(self) -> None:
        check_tree_size(self.max_depth, self.min_samples_leaf)
        check_class_weight(self.class_weight)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedDecisionTreeClassifier":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        weights = whole_weights(row_weights(labels, self.class_weight))
        root = ClassGroup(list(range(len(x))), class_numbers(labels, classes), weights, classes)
        splitter = Splitter(features(x, x.names), self.min_samples_leaf)
        tree = grow_tree(splitter, root, self.max_depth)
        return FittedDecisionTreeClassifier(tuple(x.names), tree, classes)


@dataclass(frozen=True, kw_only=True)
class DecisionTreeRegressor(Unfitted):
    """Chapter 10: a tree that predicts a number, the mean of the labels in a leaf."""

    max_depth: int | None = None
    min_samples_leaf: int = 1

    def __post_init__(self) -> None:
        check_tree_size(self.max_depth, self.min_samples_leaf)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedDecisionTree":
        labels = labels_for(x, t, "number")
        root = NumberGroup(list(range(len(x))), labels, [1.0] * len(x))
        splitter = Splitter(features(x, x.names), self.min_samples_leaf)
        return FittedDecisionTree(tuple(x.names), grow_tree(splitter, root, self.max_depth))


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

    def describe(self) -> str:
        size = f"depth {self.tree.depth} and {len(self.tree.leaves)} leaves"
        return f"A decision tree with {size}:\n{self.tree.text()}"

    def explain(self, x: Table, row: int) -> str:
        """One row's path through the tree."""
        return "\n".join(self.tree.path(features(x, self.names), row))


@dataclass(frozen=True)
class FittedDecisionTreeClassifier(FittedDecisionTree):
    """A fitted tree that also gives each class's probability: its share of the leaf."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        return [leaf.shares for leaf in self.leaves(x)]


def check_tree_size(max_depth: int | None, min_samples_leaf: int) -> None:
    """Check the two settings that every tree and forest has."""
    if max_depth is not None:
        check_whole("max_depth", max_depth, least=0)
    check_whole("min_samples_leaf", min_samples_leaf)
