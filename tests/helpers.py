"""Short ways to make the tiny tables that tests are written with."""

import random
from collections.abc import Iterator
from pathlib import Path

from mlbook.algorithms.ch03_tree import Example
from mlbook.table import Table

ROOT = Path(__file__).parent.parent
DATA = ROOT / "data"


def table(**columns):
    return Table.from_columns(columns)


def random_table(seed, rows, columns, levels=None):
    """Bell-curve numbers, or whole numbers below `levels`, in columns c0, c1 and so on."""
    rng = random.Random(seed)

    def draw():
        return rng.randrange(levels) if levels else round(rng.gauss(0, 1), 2)

    return table(**{f"c{j}": [draw() for _ in range(rows)] for j in range(columns)})


def examples(labels, weights=None, **columns):
    """One of chapter 3's examples for each label: examples("xy", a=[1, 2])."""
    rows = [{name: cells[i] for name, cells in columns.items()} for i in range(len(labels))]
    return list(map(Example, rows, labels, weights or [1.0] * len(labels)))


def as_lists(value):
    """Lists in place of tuples and generators, at any depth, so that an answer may use any."""
    nested = isinstance(value, list | tuple | Iterator)
    return [as_lists(item) for item in value] if nested else value
