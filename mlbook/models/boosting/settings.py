"""Chapters 17 and 18: gradient boosting's settings."""

from collections.abc import Mapping
from dataclasses import dataclass

from mlbook.models.boosting.bins import MOST_BINS
from mlbook.models.boosting.masks import MOST_LEAVES
from mlbook.protocols import Unfitted
from mlbook.support.errors import SettingError
from mlbook.support.settings import check_choice, check_positive, check_seed, check_whole


@dataclass(frozen=True, kw_only=True)
class BoostingSettings(Unfitted):
    """What the classifier and the regressor share. R gbm's word for each is in brackets.

    n_estimators      the number of trees (n.trees)
    learning_rate     the share of each tree's step that is taken (shrinkage)
    subsample         each row's chance of being in a tree's bag (bag.fraction)
    max_leaf_nodes    the most leaves in a tree (interaction.depth + 1)
    min_samples_leaf  the fewest rows of the bag in a leaf (n.minobsinnode)
    monotone          1 for each column that may only raise the score, -1 to lower (var.monotone)
    validation_rows   how many last rows only choose the number of trees (see train.fraction)
    max_bins          about how many bins a numeric column is sorted into
    """

    n_estimators: int = 100
    learning_rate: float = 0.1
    subsample: float = 1.0
    max_leaf_nodes: int = 8
    min_samples_leaf: int = 1
    monotone: Mapping[str, int] | None = None
    validation_rows: int = 0
    max_bins: int = 64
    seed: int = 0

    def __post_init__(self) -> None:
        check_whole("n_estimators", self.n_estimators)
        check_positive("learning_rate", self.learning_rate, most=1)
        check_positive("subsample", self.subsample, most=1)
        check_whole("max_leaf_nodes", self.max_leaf_nodes, least=2, most=MOST_LEAVES)
        check_whole("min_samples_leaf", self.min_samples_leaf)
        check_whole("validation_rows", self.validation_rows, least=0)
        check_whole("max_bins", self.max_bins, least=2, most=MOST_BINS)
        check_seed(self.seed)
        if not isinstance(self.monotone, Mapping | None):
            raise SettingError("monotone must map column names to 1 or -1, as in {'age': 1}")
        for name, direction in (self.monotone or {}).items():
            check_choice(f"monotone[{name!r}]", direction, [1, -1])
