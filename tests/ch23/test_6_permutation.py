"""Measure what a score loses when one column is shuffled."""

import pytest

from mlbook import Random, Table
from mlbook.evaluation.permutation import shuffled_loss


def test_the_other_columns_stay_as_they_are():
    x = Table.from_columns({"a": range(10), "b": range(10)})
    assert shuffled_loss(lambda table: table.column("b")[0], x, "a", 1, Random(0)) == 0


def test_the_named_column_is_shuffled():
    x = Table.from_columns({"a": range(10)})  # Random(0) shuffles these to 2, 8, 4, ...
    assert shuffled_loss(lambda table: table.column("a")[0], x, "a", 1, Random(0)) == 2


def test_the_loss_is_the_mean_over_fresh_shuffles():
    x = Table.from_columns({"a": [0, 1]})
    loss = shuffled_loss(lambda table: table.column("a")[0], x, "a", 200, Random(0))
    assert loss == pytest.approx(0.5, abs=0.1)
