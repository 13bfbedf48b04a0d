"""The rows, bags and tree grower that the library gives to algorithms/ch17_boosting.py."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import compress
from math import frexp, hypot, log2, sqrt
from typing import Any

from mlbook import fast
from mlbook.algorithms.ch17_bins import Bins, binned
from mlbook.algorithms.ch17_boosting import AddTree, Column, MakeLeaf, Positions, Tree, add_tree
from mlbook.algorithms.ch17_histogram_tree import Group, best_split, grow_best_first
from mlbook.algorithms.ch18_monotone import constrain, directed_gain
from mlbook.fast import leaves
from mlbook.fast.histograms import SlotRows
from mlbook.models.boosting.settings import BoostingSettings
from mlbook.rng import Random
from mlbook.support.inputs import Columns, rows_of


def rows_to_learn(
    bins: Mapping[str, Bins], columns: Columns, n: int, n_trees: int, settings: BoostingSettings
) -> tuple[Any, AddTree]:
    """The n rows of these columns, binned, and what adds a tree to their scores."""
    cells = n * len(columns)
    if fast.wanted(cells, work=n_trees * cells * log2(settings.max_leaf_nodes)):
        rows = SlotRows(bins, columns, settings.min_samples_leaf, settings.monotone or ())
        return rows, leaves.add_tree
    return list(rows_of({name: binned(columns[name], bins[name]) for name in bins})), add_tree


def rows_to_score(
    bins: Mapping[str, Bins], columns: Columns, n: int, n_trees: int
) -> tuple[Any, AddTree]:
    """The same for rows that no tree grows on. Their work has a cell for each row and tree."""
    if n > leaves.FEW_ROWS and fast.wanted(n * n_trees):
        return leaves.ByteRows(bins, columns), leaves.add_tree
    return list(rows_of(columns)), add_tree


def draw_bags(n_rows: int, settings: BoostingSettings) -> Iterator[list[int]]:
    """Each round's bag, never empty. A row's chance is `subsample`, to the nearest 1/256."""
    rng, rows = Random(settings.seed), list(range(n_rows))
    is_in = bytes(byte < max(1, round(settings.subsample * 256)) for byte in range(256))
    for _ in range(settings.n_estimators):
        while not (bag := list(compress(rows, rng.randbytes(n_rows).translate(is_in)))):
            pass
        yield bag


def grow_tree(
    settings: BoostingSettings, rows: Any, bag: Positions, residuals: Column, make_leaf: MakeLeaf
) -> Tree:
    directions = settings.monotone or {}
    find_split = partial(
        best_split,
        min_leaf=settings.min_samples_leaf,
        margin=settings.category_margin,
        gains={name: partial(directed_gain, way) for name, way in directions.items()},
    )
    root = exact_group(rows, bag, residuals)
    tree = grow_best_first(root, find_split, make_leaf, settings.max_leaf_nodes)
    return constrain(tree, directions) if directions else tree


def exact_group(rows: Any, bag: Positions, residuals: Column) -> Group:
    """The bag as a group, with the last bits of each residual dropped, which makes sums exact.

    So two questions that part the rows alike tie, whatever order their bins are added in, on any
    Python and with any MLBOOK_FAST. Leaves take their values from the whole residuals.
    """
    unit = 2.0 ** frexp(4 * sqrt(len(residuals)) * hypot(*residuals) + 1e-300)[1]  # twice any sum
    coarse = unit * 2 ** (len(bag).bit_length() + 1)
    if isinstance(rows, SlotRows):
        return rows.group(bag, residuals, unit, coarse)
    return Group(rows, bag, [residual + coarse - coarse for residual in residuals])
