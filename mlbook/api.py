"""Every name that `from mlbook import ...` offers."""

from mlbook.core.errors import (
    BlankError,
    ColumnError,
    ConvergenceWarning,
    DataError,
    MlbookError,
    ModelFileError,
    NotFittedError,
    SettingError,
)
from mlbook.core.protocols import FittedModel, FittedStep, Model, Step
from mlbook.core.rng import Random
from mlbook.core.stats import deviation, iqr_fences, iqr_outliers, mean, median, quantile
from mlbook.core.table import Row, Table
from mlbook.evaluation.metrics import (
    accuracy,
    mean_absolute_error,
    r2_score,
    root_mean_squared_error,
)
from mlbook.evaluation.split import holdout, split_train_test
from mlbook.models.baseline import MajorityClassifier, MeanRegressor
from mlbook.models.one_rule import OneRuleClassifier
from mlbook.models.trees.decision_tree import DecisionTreeClassifier, DecisionTreeRegressor
from mlbook.models.trees.impurity import balanced_weights, gini, weighted_gini
from mlbook.models.trees.nodes import Leaf, Node, Split, Tree
from mlbook.pipeline.model_file import load_model, save_model
from mlbook.pipeline.pipeline import FittedPipeline, Pipeline
from mlbook.steps.dummy import Dummy
from mlbook.steps.imputers import GroupMedian, MeanImputer, MostFrequent

__all__ = [
    "BlankError",
    "ColumnError",
    "ConvergenceWarning",
    "DataError",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "Dummy",
    "FittedModel",
    "FittedPipeline",
    "FittedStep",
    "GroupMedian",
    "Leaf",
    "MajorityClassifier",
    "MeanImputer",
    "MeanRegressor",
    "MlbookError",
    "Model",
    "ModelFileError",
    "MostFrequent",
    "Node",
    "NotFittedError",
    "OneRuleClassifier",
    "Pipeline",
    "Random",
    "Row",
    "SettingError",
    "Split",
    "Step",
    "Table",
    "Tree",
    "accuracy",
    "balanced_weights",
    "deviation",
    "gini",
    "holdout",
    "iqr_fences",
    "iqr_outliers",
    "load_model",
    "mean",
    "mean_absolute_error",
    "median",
    "quantile",
    "r2_score",
    "root_mean_squared_error",
    "save_model",
    "split_train_test",
    "weighted_gini",
]
