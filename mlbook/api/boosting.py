"""Public names: boosting."""

from mlbook.evaluation.dependence import partial_dependence
from mlbook.models.boosting.ensemble import (
    FittedGradientBoostingClassifier,
    FittedGradientBoostingRegressor,
)
from mlbook.models.boosting.model import GradientBoostingClassifier, GradientBoostingRegressor
from mlbook.shortcuts.bins import CategoryBins, NumberBins
from mlbook.steps.encoders import FittedEncoder, LeaveLevelOutEncoder, RankEncoder, TargetEncoder
from mlbook.steps.ranges import Bin, Cap, FittedBin, FittedCap
