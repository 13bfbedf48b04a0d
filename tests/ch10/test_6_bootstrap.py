"""Give each tree its own bootstrap sample of the rows (10.6)."""

import pytest

from mlbook import Random
from mlbook.models.trees.forest import bootstrap


def test_a_lone_row_is_drawn_once():
    assert bootstrap(1, Random(0)) == [1]


def test_each_row_is_counted_as_often_as_it_is_drawn():
    assert sorted(Random(0).with_replacement(5)) == [2, 2, 2, 3, 3]
    assert bootstrap(5, Random(0)) == [0, 0, 3, 2, 0]


def test_a_bootstrap_draws_n_rows_and_misses_about_37_percent():
    counts = bootstrap(2000, Random(0))
    assert (len(counts), sum(counts)) == (2000, 2000)
    assert counts.count(0) / 2000 == pytest.approx(0.368, abs=0.03)
