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
from mlbook.evaluation.confusion import ConfusionMatrix, f1_score, precision, recall
from mlbook.evaluation.cross_validation import cross_validate, try_on
from mlbook.evaluation.dependence import partial_dependence
from mlbook.evaluation.folds import k_fold, stratified_k_fold
from mlbook.evaluation.metrics import (
    accuracy,
    mean_absolute_error,
    r2_score,
    root_mean_squared_error,
)
from mlbook.evaluation.roc import log_loss, roc_auc, roc_curve
from mlbook.evaluation.split import holdout, split_train_test
from mlbook.evaluation.tuning import choose_setting
from mlbook.models.baseline import MajorityClassifier, MeanRegressor
from mlbook.models.boosting.model import GradientBoostingClassifier, GradientBoostingRegressor
from mlbook.models.kmeans import KMeans
from mlbook.models.linear.lasso import Lasso
from mlbook.models.linear.logistic import LogisticRegression
from mlbook.models.linear.perceptron import Perceptron
from mlbook.models.linear.regression import LinearRegression, Ridge
from mlbook.models.neighbors import KNeighborsClassifier, KNeighborsRegressor
from mlbook.models.one_rule import OneRuleClassifier
from mlbook.models.trees.decision_tree import DecisionTreeClassifier, DecisionTreeRegressor
from mlbook.models.trees.forest import RandomForestClassifier, RandomForestRegressor
from mlbook.models.trees.impurity import balanced_weights, gini, weighted_gini
from mlbook.models.trees.nodes import Leaf, Node, Split, Tree
from mlbook.pipeline.model_file import load_model, save_model
from mlbook.pipeline.pipeline import FittedPipeline, Pipeline
from mlbook.steps.dummy import Dummy
from mlbook.steps.encoders import LeaveLevelOutEncoder, RankEncoder, TargetEncoder
from mlbook.steps.imputers import GroupMedian, MeanImputer, MostFrequent
from mlbook.steps.pca import PCA
from mlbook.steps.polynomial import PolynomialFeatures
from mlbook.steps.ranges import Bin, Cap
from mlbook.steps.scalers import MinMaxScaler, StandardScaler

__all__ = [
    "PCA",
    "Bin",
    "BlankError",
    "Cap",
    "ColumnError",
    "ConfusionMatrix",
    "ConvergenceWarning",
    "DataError",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "Dummy",
    "FittedModel",
    "FittedPipeline",
    "FittedStep",
    "GradientBoostingClassifier",
    "GradientBoostingRegressor",
    "GroupMedian",
    "KMeans",
    "KNeighborsClassifier",
    "KNeighborsRegressor",
    "Lasso",
    "Leaf",
    "LeaveLevelOutEncoder",
    "LinearRegression",
    "LogisticRegression",
    "MajorityClassifier",
    "MeanImputer",
    "MeanRegressor",
    "MinMaxScaler",
    "MlbookError",
    "Model",
    "ModelFileError",
    "MostFrequent",
    "Node",
    "NotFittedError",
    "OneRuleClassifier",
    "Perceptron",
    "Pipeline",
    "PolynomialFeatures",
    "Random",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "RankEncoder",
    "Ridge",
    "Row",
    "SettingError",
    "Split",
    "StandardScaler",
    "Step",
    "Table",
    "TargetEncoder",
    "Tree",
    "accuracy",
    "balanced_weights",
    "choose_setting",
    "cross_validate",
    "deviation",
    "f1_score",
    "gini",
    "holdout",
    "iqr_fences",
    "iqr_outliers",
    "k_fold",
    "load_model",
    "log_loss",
    "mean",
    "mean_absolute_error",
    "median",
    "partial_dependence",
    "precision",
    "quantile",
    "r2_score",
    "recall",
    "roc_auc",
    "roc_curve",
    "root_mean_squared_error",
    "save_model",
    "split_train_test",
    "stratified_k_fold",
    "try_on",
    "weighted_gini",
]
