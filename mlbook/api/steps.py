"""Public names: steps."""

from mlbook.steps.dates import DateParts, FittedDateParts
from mlbook.steps.dummy import Dummy, FittedDummy
from mlbook.steps.imputers import (
    BlankCategory,
    FittedGroupMedian,
    FittedImputer,
    GroupMedian,
    MeanImputer,
    MostFrequent,
)
from mlbook.steps.polynomial import FittedPolynomialFeatures, PolynomialFeatures
from mlbook.steps.scalers import (
    FittedMinMaxScaler,
    FittedStandardScaler,
    MinMaxScaler,
    StandardScaler,
)
