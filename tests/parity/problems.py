"""Seeded random problems, as arrays for the peers and as tables for us."""

import numpy as np
import pytest

from mlbook import Table

seeds = pytest.mark.parametrize("seed", range(8))


def as_table(array):
    return Table.from_columns({f"c{j}": column for j, column in enumerate(np.transpose(array))})


def as_array(table):
    return np.array([table.column(name) for name in table.names], dtype=float).T


def problem(seed, rows=200, columns=5, classes=None):
    """Features on several scales, and noisy labels: `classes` of them, or else numbers."""
    rng = np.random.RandomState(seed)
    x = rng.normal(size=(rows, columns))
    y = x @ rng.normal(size=columns) + x[:, 0] * x[:, 1] + rng.normal(size=rows)
    if classes:
        y = np.digitize(y, np.quantile(y, np.linspace(0.1, 1, classes + 1)[1:-1]))
    return x * rng.uniform(0.5, 5, columns) + rng.normal(size=columns), y


def for_trees(x):
    """Multiples of 1/8, which scikit-learn's float32 trees hold exactly."""
    return np.round(x * 8) / 8


def assert_close(ours, theirs, within):
    np.testing.assert_allclose(ours, theirs, rtol=0, atol=within)
