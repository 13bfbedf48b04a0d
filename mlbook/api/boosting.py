"""Public names: boosting."""

from mlbook.evaluation.dependence import partial_dependence
from mlbook.models.boosting.bins import CategoryBins, NumberBins
from mlbook.models.boosting.model import (
    FittedGradientBoostingClassifier,
    FittedGradientBoostingRegressor,
    GradientBoostingClassifier,
    GradientBoostingRegressor,
)
from mlbook.steps.encoders import FittedEncoder, LeaveLevelOutEncoder, RankEncoder, TargetEncoder
from mlbook.steps.ranges import Bin, Cap, FittedBin, FittedCap
