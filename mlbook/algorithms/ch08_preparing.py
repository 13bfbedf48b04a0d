"""Chapter 8: filling blanks by group, turning categories into numbers, and class weights.

Each idea has two halves. One learns something from the training rows, such as the medians or the
list of categories. The other applies just that to any rows, so that test rows teach nothing.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any


def median(values: Sequence[float]) -> float:
    """The middle value in order or, of an even count, the mean of the middle two.

    >>> median([9, 1, 2]), median([9, 1, 2, 4])
    (2, 3.0)
    """
    ordered = sorted(values)
    middle = len(ordered) // 2
    if len(ordered) % 2 == 1:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2


def group_medians(cells: Sequence[Any], groups: Sequence[Any]) -> dict[Any, float]:
    """For each group, the median of its known cells. A group with only blanks is left out.

    >>> group_medians([20, 30, None], groups=["female", "female", "male"])
    {'female': 25.0}
    """
    known: dict[Any, list[float]] = {}
    for cell, group in zip(cells, groups):
        if cell is not None:
            known.setdefault(group, []).append(cell)
    return {group: median(values) for group, values in known.items()}


def fill_by_group(
    cells: Sequence[Any], groups: Sequence[Any], medians: Mapping[Any, float], overall: float
) -> list[float]:
    """The cells, with each blank given its group's median, or `overall` if the group has none.

    >>> fill_by_group([None, 7, None], ["female", "female", "male"], {"female": 25}, overall=28)
    [25, 7, 28]
    """
    return [
        medians.get(group, overall) if cell is None else cell for cell, group in zip(cells, groups)
    ]


def categories_of(cells: Iterable[Any], drop_first: bool = True) -> list[Any]:
    """The different cells in sorted order. The first needs no dummy: it is where all others are 0.

    >>> categories_of(["S", "C", "Q", "S"])
    ['Q', 'S']
    """
    ordered = sorted(set(cells))
    return ordered[1:] if drop_first else ordered


def dummies(cells: Sequence[Any], categories: Iterable[Any]) -> dict[Any, list[int]]:
    """For each category, a column with 1 on its rows and 0 on the rest.

    Calling the ports C, Q and S 1, 2 and 3 instead would tell a model that Q lies between the two.

    >>> dummies(["S", "C", "Q"], categories=["Q", "S"])
    {'Q': [0, 0, 1], 'S': [1, 0, 0]}
    """
    columns = {category: [0] * len(cells) for category in categories}
    for row, cell in enumerate(cells):
        if cell in columns:
            columns[cell][row] = 1
    return columns


def balanced_weights(labels: Sequence[Any]) -> list[float]:
    """Each row's weight, rows / (classes * rows of its class), so all classes weigh the same.

    When one class is rare, a model can score well by never predicting it. As the weights of
    chapter 3's examples, these give the tree a reason to find it.

    >>> balanced_weights([0, 0, 1])
    [0.75, 0.75, 1.5]
    """
    counts = Counter(labels)
    return [len(labels) / (len(counts) * counts[label]) for label in labels]
