"""Give each tree its own bootstrap sample of the examples (10.6)."""

import pytest

from mlbook import Random
from mlbook.algorithms.ch10_forest import bootstrap


def test_a_lone_item_is_drawn_once():
    assert bootstrap(["a"], Random(0)) == ["a"]


def test_an_item_may_be_drawn_again():
    # NumPy's RandomState(0).randint(5, size=5) gives 4, 0, 3, 3, 3.
    assert bootstrap("abcde", Random(0)) == ["e", "a", "d", "d", "d"]


def test_a_bootstrap_draws_n_items_and_misses_about_37_percent():
    drawn = bootstrap(range(2000), Random(0))
    assert len(drawn) == 2000
    assert 1 - len(set(drawn)) / 2000 == pytest.approx(0.368, abs=0.03)
