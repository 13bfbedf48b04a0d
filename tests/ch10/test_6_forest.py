"""Grow a forest of trees that differ in their examples and their columns (10.6)."""

from mlbook import Random
from mlbook.algorithms.ch10_forest import grow_forest
from tests.helpers import examples

TWENTY = examples("x" * 10 + "y" * 10, noise=[0, 1] * 10, a=range(20))


def test_a_forest_has_as_many_trees_as_asked_for():
    assert len(grow_forest(TWENTY, n_trees=3, n_columns=2, rng=Random(0))) == 3


def test_a_tree_learns_from_its_bootstrap_sample():
    five = examples("abcde", same=[0] * 5)  # seed 0 draws e, a, d, d, d
    (leaf,) = grow_forest(five, n_trees=1, n_columns=1, rng=Random(0))
    assert leaf.shares == {"e": 0.2, "a": 0.2, "d": 0.6}


def test_given_every_column_a_tree_asks_about_the_best():
    trees = grow_forest(TWENTY, n_trees=10, n_columns=2, rng=Random(0))
    assert {tree.split.column for tree in trees} == {"a"}


def test_given_one_random_column_a_tree_must_make_do_with_it():
    trees = grow_forest(TWENTY, n_trees=10, n_columns=1, rng=Random(0))
    assert {tree.split.column for tree in trees} == {"a", "noise"}


def test_the_drawn_columns_keep_their_order_so_the_earlier_wins_a_tie():
    twins = examples("x" * 10 + "y" * 10, z=range(20), a=range(20))
    trees = grow_forest(twins, n_trees=10, n_columns=2, rng=Random(0))
    assert {tree.split.column for tree in trees} == {"z"}


def test_the_trees_stop_at_max_depth():
    trees = grow_forest(TWENTY, n_trees=2, n_columns=2, rng=Random(0), max_depth=0)
    assert [leaf.rows for leaf in trees] == [20, 20]
