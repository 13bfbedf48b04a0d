"""Public names: trees."""

from mlbook.models.trees.decision_tree import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    FittedDecisionTree,
    FittedDecisionTreeClassifier,
)
from mlbook.models.trees.forest import (
    FittedRandomForestClassifier,
    FittedRandomForestRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from mlbook.models.trees.impurity import entropy, gini, weighted_gini
from mlbook.models.trees.nodes import CategorySplit, Leaf, Node, Split, Tree
from mlbook.models.trees.pruning import cost_complexity_path
