"""Public names: foundations."""

from mlbook.files.model_file import load_model, save_model
from mlbook.models.baseline import (
    FittedMajorityClassifier,
    FittedMeanRegressor,
    MajorityClassifier,
    MeanRegressor,
)
from mlbook.models.one_rule import FittedOneRuleClassifier, OneRuleClassifier
from mlbook.pipeline import FittedPipeline, Pipeline
from mlbook.protocols import FittedModel, FittedStep, Model, Step
from mlbook.rng import Random
from mlbook.stats import deviation, iqr_fences, iqr_outliers, mean, median, quantile
from mlbook.support.errors import (
    BlankError,
    ColumnError,
    ConvergenceWarning,
    DataError,
    MlbookError,
    ModelFileError,
    NotFittedError,
    SettingError,
)
from mlbook.table import Row, Table
