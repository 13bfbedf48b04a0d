"""Grow a small tree, splitting the best leaf first."""

import pytest

from mlbook import GradientBoostingRegressor, Leaf, Table


def test_equal_residuals_make_a_single_leaf():
    x = Table.from_columns({"a": [1, 2]})
    (tree,) = GradientBoostingRegressor(n_estimators=1).fit(x, [5, 5]).rounds[0]
    assert tree.nodes == (Leaf(0, rows=2),)


def test_two_residuals_make_a_question_and_two_leaves():
    x = Table.from_columns({"a": [1, 2]})
    (tree,) = GradientBoostingRegressor(n_estimators=1, learning_rate=1).fit(x, [0, 4]).rounds[0]
    root, left, right = tree.nodes
    assert (root.split.threshold, root.left, root.right, root.gain) == (1.5, 1, 2, pytest.approx(8))
    assert (left, right) == (Leaf(-2, rows=1), Leaf(2, rows=1))


def test_it_stops_at_max_leaf_nodes():
    x = Table.from_columns({"a": [1, 2, 3, 4, 5, 6]})
    model = GradientBoostingRegressor(n_estimators=1, max_leaf_nodes=4)
    (tree,) = model.fit(x, [1, 2, 3, 4, 5, 6]).rounds[0]
    assert len(tree.leaves) == 4


def test_the_leaf_with_the_most_to_gain_is_split_first_on_either_side():
    x = Table.from_columns({"a": [1, 2, 3, 4]})
    model = GradientBoostingRegressor(n_estimators=1, learning_rate=1, max_leaf_nodes=3)
    assert model.fit(x, [0, 1, 100, 110]).predict(x) == pytest.approx([0.5, 0.5, 100, 110])
    assert model.fit(x, [110, 100, 1, 0]).predict(x) == pytest.approx([110, 100, 0.5, 0.5])


def test_of_two_leaves_with_as_much_to_gain_the_earlier_is_split():
    x = Table.from_columns({"a": [1, 2, 3, 4]})
    model = GradientBoostingRegressor(n_estimators=1, learning_rate=1, max_leaf_nodes=3)
    assert model.fit(x, [0, 2, 100, 102]).predict(x) == pytest.approx([0, 2, 101, 101])
