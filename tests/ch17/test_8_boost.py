"""Boost: find the residuals, fit a tree, add it, and repeat."""

from math import log

import pytest

from mlbook import GradientBoostingClassifier, GradientBoostingRegressor, Table


def test_one_round_goes_a_tenth_of_the_way_from_the_mean():
    x = Table.from_columns({"a": [0, 1]})
    fitted = GradientBoostingRegressor(n_estimators=1, learning_rate=0.1).fit(x, [100, 102])
    assert fitted.predict(x) == pytest.approx([100.9, 101.1])


def test_the_second_round_goes_a_tenth_of_what_is_left():
    x = Table.from_columns({"a": [0, 1]})
    fitted = GradientBoostingRegressor(n_estimators=2, learning_rate=0.1).fit(x, [100, 102])
    assert fitted.predict(x) == pytest.approx([100.81, 101.19])


def test_each_round_records_the_loss_after_its_tree():
    x = Table.from_columns({"a": [0, 1]})
    fitted = GradientBoostingRegressor(n_estimators=2, learning_rate=0.1).fit(x, [100, 102])
    assert fitted.train_losses == pytest.approx([0.9**2, 0.81**2])


def test_two_classes_take_a_newton_step_from_the_log_odds():
    x = Table.from_columns({"a": [0, 0, 0, 1]})
    fitted = GradientBoostingClassifier(n_estimators=1, learning_rate=1).fit(x, [0, 0, 0, 1])
    assert fitted.scores(x)[0][2:] == pytest.approx([-log(3) - 4 / 3, -log(3) + 4])


def test_three_classes_grow_a_tree_each_from_the_same_predictions():
    x = Table.from_columns({"a": [0, 1, 2]})
    fitted = GradientBoostingClassifier(n_estimators=1, learning_rate=1).fit(x, ["p", "q", "r"])
    own, other = log(1 / 3) + 2, log(1 / 3) - 1
    assert fitted.scores(x)[0] == pytest.approx([own, other, other])
    assert fitted.scores(x)[2] == pytest.approx([other, other, own])


def test_each_tree_learns_from_its_own_bag():
    x = Table.from_columns({"a": range(100)})
    fitted = GradientBoostingRegressor(n_estimators=5, subsample=0.25).fit(x, range(100))
    sizes = {sum(leaf.rows for leaf in tree.leaves) for (tree,) in fitted.rounds}
    assert len(sizes) > 1
    assert max(sizes) < 50
