"""Show what a model makes of one column."""

import pytest

from mlbook import Table
from mlbook.evaluation.dependence import averages_at


def test_a_model_that_ignores_the_column_gives_its_mean_prediction():
    x = Table.from_columns({"a": [0, 0], "b": [1, 3]})
    assert averages_at([5], "a", x, predict=lambda table: table.column("b")) == pytest.approx([2])


def test_every_row_takes_each_value_and_keeps_its_other_columns():
    def a_times_b(table):
        return [row["a"] * row["b"] for row in table.rows]

    x = Table.from_columns({"a": [7, 8, 9], "b": [1, 2, 6]})
    assert averages_at([0, 1, 10], "a", x, a_times_b) == pytest.approx([0, 3, 30])
