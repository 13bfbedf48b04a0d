"""Chapter 18: turning a column with many levels (categories) into one number, as steps.

TargetEncoder keeps a row's own label out of its number with folds, and LeaveLevelOutEncoder blurs
it with noise. RankEncoder does neither, so it suits only levels with many rows.

The labels are amounts, or two classes of which the later counts as 1. More classes have no mean,
even if they are written 0, 1 and 2, so a pipeline with such a classifier is refused. A blank stays
blank.

>>> x, t = Table.from_columns({"city": ["a", "a", "b", "c"]}), [1, 0, 1, 0]
>>> RankEncoder("city").fit(x, t).values
{'a': 2.0, 'b': 1.0, 'c': 3.0}
"""

from collections.abc import Sequence

from mlbook.algorithms import ch18_taming as taming
from mlbook.base import Fitted, Unfitted, setting
from mlbook.evaluation.folds import k_fold
from mlbook.rng import Random
from mlbook.stats import deviation, mean
from mlbook.support.cells import Cell, Kind, Labels, kind_of, present
from mlbook.support.errors import DataError, some_of
from mlbook.support.inputs import columns_of, labels_for, learnable
from mlbook.support.settings import check_number, check_seed, check_whole
from mlbook.table import Table


class _Encoder(Unfitted):
    column: str

    def check_classes(self, classes: Labels) -> None:
        """A pipeline passes on its model's classes too, as labels alone might be amounts."""
        if len(classes) > 2:
            raise DataError(
                "an encoder averages the labels, so it needs amounts or two classes, not the "
                f"classes {some_of(classes, 5)}; use Dummy"
            )

    def _cells_and_targets(self, x: Table, t: Labels | None) -> tuple[Sequence[Cell], list[float]]:
        labels, cells = labels_for(x, t), learnable(x, self.column)
        classes = sorted(set(labels))
        if kind_of(labels) == "number" and len(classes) != 2:
            return cells, labels
        self.check_classes(classes)
        return cells, [float(label == classes[-1]) for label in labels]


class FittedEncoder(Fitted):
    """The number for each level, and the neutral one for a level that training never saw."""

    column: str
    kind: Kind
    values: dict[Cell, float]
    unseen: float

    def transform(self, x: Table) -> Table:
        (cells,) = columns_of(x, {self.column: self.kind}).values()
        return x.with_columns({self.column: taming.encode(cells, self.values, self.unseen)})

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_encoder(self)


class RankEncoder(_Encoder):
    """The rank of the level's mean label. An unseen level gets the middle rank."""

    def fit(self, x: Table, t: Labels | None = None) -> FittedEncoder:
        levels = taming.by_level(*self._cells_and_targets(x, t))
        ranks = taming.rank_levels({level: mean(labels) for level, labels in levels.items()})
        return FittedEncoder(self.column, x.kind(self.column), ranks, (len(ranks) + 1) / 2)


class LeaveLevelOutEncoder(_Encoder):
    """The mean label of all the *other* levels. An unseen level gets the overall mean.

    The higher a level's own rate, the lower its number. Training rows also get normal noise, of
    `noise` times the encoded column's deviation; later rows get none, so predictions repeat.
    """

    noise: float = setting(check_number, default=0.1, least=0)
    seed: int = setting(check_seed, default=0)

    def fit(self, x: Table, t: Labels | None = None) -> FittedEncoder:
        cells, targets = self._cells_and_targets(x, t)
        values = taming.means_of_others(taming.by_level(cells, targets), targets)
        return FittedEncoder(self.column, x.kind(self.column), values, mean(targets))

    def fit_transform(self, x: Table, t: Labels | None) -> tuple[FittedEncoder, Table]:
        fitted, rng = self.fit(x, t), Random(self.seed)
        encoded = fitted.transform(x).cells(self.column)
        spread = self.noise * deviation(present(encoded))
        noisy = [None if value is None else value + spread * rng.gauss() for value in encoded]
        return fitted, x.with_columns({self.column: noisy})


class TargetEncoder(_Encoder):
    """The level's smoothed mean label. An unseen level gets the overall mean.

    A training row is encoded out of fold, from the other k - 1 folds, so that its own label plays
    no part in its number.
    """

    smoothing: float = setting(check_number, default=10.0, least=0)
    k: int = setting(check_whole, default=5, least=2)
    seed: int = setting(check_seed, default=0)

    def fit(self, x: Table, t: Labels | None = None) -> FittedEncoder:
        cells, targets = self._cells_and_targets(x, t)
        values = taming.smoothed_means(cells, targets, self.smoothing)
        return FittedEncoder(self.column, x.kind(self.column), values, mean(targets))

    def fit_transform(self, x: Table, t: Labels | None) -> tuple[FittedEncoder, Table]:
        cells, targets = self._cells_and_targets(x, t)
        folds = k_fold(len(x), self.k, self.seed)
        encoded = taming.out_of_fold(cells, targets, folds, self.smoothing)
        return self.fit(x, t), x.with_columns({self.column: encoded})
