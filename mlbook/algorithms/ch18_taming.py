"""Chapter 18: taming a column, so that a tree has fewer accidents to learn.

A tree can carve out a few extreme rows. A cap makes all the values beyond it the same, and bands do
that all along the column. And forty categories, or levels, can be grouped in countless ways, some
of which fit by luck. An encoder makes one number of each level, from the targets, which leaves only
a few cuts. Its danger is that a row's own target leaks into its number. A blank stays blank.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import Any

from .ch02_preprocessing import mean

Levels = Mapping[Any, Sequence[float]]  # the targets of each level's rows


def cap(cells: Sequence[Any], low: float, high: float) -> list[Any]:
    """The cells, with any below `low` raised to it and any above `high` lowered.

    >>> cap([-5, 3, 99, None], low=0, high=80)
    [0, 3, 80, None]
    """
    return [None if cell is None else min(max(cell, low), high) for cell in cells]


def band_of(value: float, edges: Sequence[float]) -> int:
    """How many of the rising `edges` the value has reached or passed.

    >>> band_of(19, [20, 65]), band_of(20, [20, 65]), band_of(70, [20, 65])
    (0, 1, 2)
    """
    return bisect_right(edges, value)


def by_level(cells: Sequence[Any], targets: Sequence[float]) -> Levels:
    """The targets of each level's rows. Blanks are left out."""
    levels: dict[Any, list[float]] = {}
    for cell, target in zip(cells, targets):
        if cell is not None:
            levels.setdefault(cell, []).append(target)
    return levels


def encode(cells: Sequence[Any], values: Mapping[Any, float], unseen: float) -> list[Any]:
    """Each cell's number from `values`, or else `unseen`."""
    return [None if cell is None else values.get(cell, unseen) for cell in cells]


def rank_levels(means: Mapping[Any, float]) -> dict[Any, float]:
    """Each level's rank, from 1 for the highest mean. Tied levels share their average rank.

    >>> rank_levels({"a": 0.2, "b": 0.9, "c": 0.5})
    {'a': 3.0, 'b': 1.0, 'c': 2.0}
    """
    order = sorted(-value for value in means.values())
    return {
        level: (bisect_left(order, -value) + 1 + bisect_right(order, -value)) / 2
        for level, value in means.items()
    }


def means_of_others(levels: Levels, targets: Sequence[float]) -> dict[Any, float]:
    """For each level, the mean of the targets outside it, or of all if there are none outside.

    `targets` has every row's, so those of blank cells are outside every level.

    >>> means_of_others({"a": [1, 1], "b": [0], "c": [1]}, targets=[1, 1, 0, 1])["a"]
    0.5
    """
    total, n = fsum(targets), len(targets)
    return {
        level: (total - fsum(own)) / (n - len(own)) if len(own) < n else total / n
        for level, own in levels.items()
    }


def smoothed_mean(own: Sequence[float], overall: float, smoothing: float) -> float:
    """(sum(own) + smoothing * overall) / (len(own) + smoothing): a rare level stays near overall.

    >>> smoothed_mean([1, 1], overall=0.25, smoothing=4)
    0.5
    """
    return (fsum(own) + smoothing * overall) / (len(own) + smoothing)


def smoothed_means(
    cells: Sequence[Any], targets: Sequence[float], smoothing: float
) -> dict[Any, float]:
    """Target encoding: each level's smoothed mean target."""
    overall, levels = mean(targets), by_level(cells, targets)
    return {level: smoothed_mean(own, overall, smoothing) for level, own in levels.items()}


def out_of_fold(
    cells: Sequence[Any],
    targets: Sequence[float],
    folds: Iterable[tuple[Sequence[int], Sequence[int]]],
    smoothing: float,
) -> list[Any]:
    """Each row's target encoding, learned without the fold that the row is in, so none leaks.

    A fold is the positions of its training rows and of its test rows, and every row is tested once.
    A level that the training rows lack gets their mean target.

    >>> out_of_fold(["a", "a"], [1, 0], folds=[([0], [1]), ([1], [0])], smoothing=0)
    [0.0, 1.0]
    """
    encoded: dict[int, Any] = {}
    for train, test in folds:
        known = [targets[i] for i in train]
        values = smoothed_means([cells[i] for i in train], known, smoothing)
        encoded |= zip(test, encode([cells[i] for i in test], values, unseen=mean(known)))
    return [encoded[i] for i in range(len(cells))]
