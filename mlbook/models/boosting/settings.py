"""Chapters 17 and 18: gradient boosting's settings, and the checks on them."""

from collections.abc import Mapping
from math import sqrt
from warnings import warn

from mlbook.algorithms.ch17_bins import MOST_BINS
from mlbook.base import Unfitted, setting
from mlbook.fast.leaves import MOST_LEAVES
from mlbook.stats import deviation, is_constant, mean
from mlbook.support.cells import Labels
from mlbook.support.errors import DataError, SettingError, some_of
from mlbook.support.settings import (
    check_choice,
    check_number,
    check_positive,
    check_seed,
    check_whole,
)
from mlbook.table import Table

UNLIKELY_GAP = 3.5  # standard errors: shuffled rows are this far apart once in 2,000 times


def _check_directions(name: str, directions: object) -> None:
    if not isinstance(directions, Mapping):
        raise SettingError(f"{name} must map column names to 1 or -1, as in {{'age': 1}}")
    for column, direction in directions.items():
        check_choice(f"{name}[{column!r}]", direction, [1, -1])


class BoostingSettings(Unfitted, kw_only=True):
    """What the classifier and the regressor share. R gbm's word for each is in brackets.

    n_estimators      the number of rounds (n.trees)
    learning_rate     the share of each tree's step that is taken (shrinkage)
    subsample         each row's chance of being in a round's bag (bag.fraction)
    max_leaf_nodes    the most leaves in a tree (interaction.depth + 1)
    min_samples_leaf  the fewest rows of the bag in a leaf (n.minobsinnode)
    category_margin   a text column's split must gain this many times what luck would (gbm has 0)
    monotone          1 for each column that may only raise the score, -1 to lower (var.monotone)
    validation_rows   how many last rows only choose the number of rounds (see train.fraction)
    max_bins          about how many bins a numeric column is sorted into
    """

    n_estimators: int = setting(check_whole, default=100)
    learning_rate: float = setting(check_positive, default=0.1, most=1)
    subsample: float = setting(check_positive, default=1.0, most=1)
    max_leaf_nodes: int = setting(check_whole, default=8, least=2, most=MOST_LEAVES)
    min_samples_leaf: int = setting(check_whole, default=1)
    category_margin: float = setting(check_number, default=2.0, least=0)
    monotone: Mapping[str, int] | None = setting(_check_directions, default=None)
    validation_rows: int = setting(check_whole, default=0, least=0)
    max_bins: int = setting(check_whole, default=64, least=2, most=MOST_BINS)
    seed: int = setting(check_seed, default=0)

    def _check_rows(self, x: Table, labels: Labels, classes: Labels = ()) -> None:
        """Refuse rows that the settings make no sense for, and warn of unshuffled ones."""
        if self.monotone and len(classes) > 2:
            raise SettingError("monotone needs one score a row, so no more than two classes")
        for name in self.monotone or {}:
            if x.kind(name) == "text":
                raise SettingError(f"monotone needs numbers, and {name!r} is text; encode it first")
        if self.validation_rows:
            _check_validation_rows(labels, classes, len(x) - self.validation_rows)


def _check_validation_rows(labels: Labels, classes: Labels, n: int) -> None:
    """The rows after the first n choose the number of rounds, so they must be like the rest."""
    if n < 1:
        raise DataError(f"validation_rows leaves none of the {len(labels)} rows to train on")
    if absent := sorted(set(classes) - set(labels[:n])):
        raise DataError(f"only the validation rows have {some_of(absent)}; shuffle the rows first")
    shares = ((f"the share of {c!r}", [float(label == c) for label in labels]) for c in classes)
    for what, values in shares if classes else [("the mean label", labels)]:
        before, after = mean(values[:n]), mean(values[n:])
        standard_error = deviation(values) * sqrt(1 / n + 1 / (len(values) - n))
        if abs(after - before) > UNLIKELY_GAP * standard_error and not is_constant(values):
            warn(
                f"the validation rows are unlike the rest: {what} is {after:.3g} in them and "
                f"{before:.3g} before them, so they may choose too few trees; shuffle the rows "
                "first, unless their order is time",
                stacklevel=4,
            )
            return
