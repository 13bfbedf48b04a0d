"""Short ways to make the tiny tables that tests are written with."""

import random
from pathlib import Path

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
