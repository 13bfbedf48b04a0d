"""Chapter 18: turning a column with many levels (categories) into one number, from the labels.

Forty countries give a tree countless ways to group them, and some grouping will fit by luck. One
number for each level leaves it only a few cuts. The danger is that a row's own label leaks into its
number. TargetEncoder prevents that with folds, and LeaveLevelOutEncoder blurs it with noise.
RankEncoder does not guard against it, so it suits only levels with many rows.

The labels are amounts, or two classes of which the later counts as 1. More classes have no mean,
even if they are written 0, 1 and 2, so a pipeline with such a classifier is refused. A blank stays
blank.

>>> x, t = Table.from_columns({"city": ["a", "a", "b", "c"]}), [1, 0, 1, 0]
>>> RankEncoder("city").fit(x, t).values
{'a': 2.0, 'b': 1.0, 'c': 3.0}
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import TypeAlias

from mlbook.base import Fitted, Unfitted
from mlbook.evaluation.folds import k_fold
from mlbook.rng import Random
from mlbook.stats import deviation, mean
from mlbook.support.cells import Cell, Kind, Label, kind_of, present
from mlbook.support.display import show
from mlbook.support.errors import DataError, some_of
from mlbook.support.inputs import columns_of, known_values, labels_for
from mlbook.support.settings import check_number, check_seed, check_whole
from mlbook.table import Table

Levels: TypeAlias = Mapping[Cell, Sequence[float]]  # the labels of each level's rows


class _Encoder(Unfitted):
    def check_classes(self, classes: Sequence[Label]) -> None:
        """A pipeline passes on its model's classes, as labels alone might be amounts."""
        _check_classes(classes)


class FittedEncoder(Fitted):
    """The number for each level, and the neutral one for a level that training never saw."""

    column: str
    kind: Kind
    values: dict[Cell, float]
    unseen: float

    def transform(self, x: Table) -> Table:
        (cells,) = columns_of(x, {self.column: self.kind}).values()
        return x.with_columns({self.column: encode(cells, self.values, self.unseen)})

    def describe(self) -> str:
        return (
            f"Replace each of the {len(self.values)} levels of {show(self.column)} with a number "
            f"learned from the labels, and any other level with {show(self.unseen)}."
        )


class RankEncoder(_Encoder):
    """The rank of the level's mean label. An unseen level gets the middle rank."""

    column: str

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedEncoder:
        levels = by_level(*_cells_and_targets(x, t, self.column))
        ranks = rank_levels({level: mean(labels) for level, labels in levels.items()})
        return FittedEncoder(self.column, x.kind(self.column), ranks, (len(ranks) + 1) / 2)


def rank_levels(means: Mapping[Cell, float]) -> dict[Cell, float]:
    """Each level's rank, from 1 for the highest mean. Tied levels share their average rank.

    >>> rank_levels({"a": 0.2, "b": 0.9, "c": 0.5})
    {'a': 3.0, 'b': 1.0, 'c': 2.0}
    """
    order = sorted(-value for value in means.values())
    return {
        level: (bisect_left(order, -value) + 1 + bisect_right(order, -value)) / 2
        for level, value in means.items()
    }


class LeaveLevelOutEncoder(_Encoder):
    """The mean label of all the *other* levels. An unseen level gets the overall mean.

    The higher a level's own rate, the lower its number. Training rows also get normal noise, of
    `noise` times the encoded column's deviation; later rows get none, so predictions repeat.
    """

    column: str
    noise: float = 0.1
    seed: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_number("noise", self.noise, least=0)
        check_seed("seed", self.seed)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedEncoder:
        cells, targets = _cells_and_targets(x, t, self.column)
        values = means_of_others(by_level(cells, targets), targets)
        return FittedEncoder(self.column, x.kind(self.column), values, mean(targets))

    def fit_transform(self, x: Table, t: Sequence[Label] | None) -> tuple[FittedEncoder, Table]:
        fitted, rng = self.fit(x, t), Random(self.seed)
        encoded = fitted.transform(x).cells(self.column)
        spread = self.noise * deviation(present(encoded))
        noisy = [None if value is None else value + spread * rng.normal() for value in encoded]
        return fitted, x.with_columns({self.column: noisy})


def means_of_others(levels: Levels, targets: Sequence[float]) -> dict[Cell, float]:
    """For each level, the mean of the targets outside it, or of all if there are none outside.

    `levels` gives each level's own targets, and `targets` are those of all the rows.

    >>> means_of_others({"a": [1, 1], "b": [0], "c": [1]}, [1, 1, 0, 1])["a"]
    0.5
    """
    total, n = fsum(targets), len(targets)
    return {
        level: (total - fsum(own)) / (n - len(own)) if len(own) < n else total / n
        for level, own in levels.items()
    }


class TargetEncoder(_Encoder):
    """The level's smoothed mean label. An unseen level gets the overall mean.

    A training row is encoded out of fold, from the other k - 1 folds, so that its own label plays
    no part in its number.
    """

    column: str
    smoothing: float = 10.0
    k: int = 5
    seed: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_number("smoothing", self.smoothing, least=0)
        check_whole("k", self.k, least=2)
        check_seed("seed", self.seed)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedEncoder:
        cells, targets = _cells_and_targets(x, t, self.column)
        values = smoothed_means(cells, targets, self.smoothing)
        return FittedEncoder(self.column, x.kind(self.column), values, mean(targets))

    def fit_transform(self, x: Table, t: Sequence[Label] | None) -> tuple[FittedEncoder, Table]:
        cells, targets = _cells_and_targets(x, t, self.column)
        encoded = out_of_fold(cells, targets, k_fold(len(x), self.k, self.seed), self.smoothing)
        return self.fit(x, t), x.with_columns({self.column: encoded})


def out_of_fold(
    cells: Sequence[Cell],
    targets: Sequence[float],
    folds: Iterable[tuple[Sequence[int], Sequence[int]]],
    smoothing: float,
) -> list[Cell]:
    """Each row's number, learned without the fold that the row is in.

    Each fold is the positions of its training rows and of its test rows, and every row is tested
    once. From the training rows alone, learn `smoothed_means(cells, targets, smoothing)`. Then
    `encode(cells, values, unseen)` the test rows, with the training rows' mean target for `unseen`.

    >>> out_of_fold(["a", "a"], [1, 0], folds=[([0], [1]), ([1], [0])], smoothing=0)
    [0.0, 1.0]
    """
    encoded: dict[int, Cell] = {}
    for train, test in folds:
        known = [targets[row] for row in train]
        values = smoothed_means([cells[row] for row in train], known, smoothing)
        numbers = encode([cells[row] for row in test], values, mean(known))
        encoded |= zip(test, numbers, strict=True)
    return [encoded[row] for row in range(len(cells))]


def smoothed_means(
    cells: Sequence[Cell], targets: Sequence[float], smoothing: float
) -> dict[Cell, float]:
    """Each level's smoothed mean target."""
    overall, levels = mean(targets), by_level(cells, targets)
    return {level: smoothed_mean(own, overall, smoothing) for level, own in levels.items()}


def smoothed_mean(labels: Sequence[float], overall: float, smoothing: float) -> float:
    """(sum + smoothing * overall) / (count + smoothing): a rare level stays near the overall mean.

    >>> smoothed_mean([1, 1], overall=0.25, smoothing=4)
    0.5
    """
    return (fsum(labels) + smoothing * overall) / (len(labels) + smoothing)


def encode(cells: Sequence[Cell], values: Mapping[Cell, float], unseen: float) -> list[Cell]:
    """Each cell's number from `values`, or else `unseen`. A blank stays blank."""
    return [None if cell is None else values.get(cell, unseen) for cell in cells]


def _cells_and_targets(
    x: Table, t: Sequence[Label] | None, column: str
) -> tuple[Sequence[Cell], list[float]]:
    labels = labels_for(x, t)
    known_values(x, column)
    classes = sorted(set(labels))
    if kind_of(labels) == "number" and len(classes) != 2:
        return x.cells(column), labels
    _check_classes(classes)
    return x.cells(column), [float(label == classes[-1]) for label in labels]


def _check_classes(classes: Sequence[Label]) -> None:
    if len(classes) > 2:
        raise DataError(
            f"an encoder averages the labels, so it needs amounts or two classes, not the classes "
            f"{some_of(classes, 5)}; use Dummy"
        )


def by_level(cells: Sequence[Cell], targets: Sequence[float]) -> Levels:
    """The targets of each level's rows. Blanks are left out."""
    levels = defaultdict(list)
    for cell, target in zip(cells, targets, strict=True):
        if cell is not None:
            levels[cell].append(target)
    return levels
