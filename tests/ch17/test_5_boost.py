"""Boost: find the residuals, grow a tree, add it, and repeat."""

import pytest

from mlbook.algorithms.ch03_tree import walk
from mlbook.algorithms.ch17_boosting import LogLoss, Loss, boost
from mlbook.algorithms.ch17_class_losses import SoftmaxLoss

ROWS = [{"a": 0}, {"a": 1}]


def added(tree, rows=ROWS):
    return [walk(tree, row).value for row in rows]


def test_one_round_goes_a_tenth_of_the_way_from_the_mean():
    [([tree], _)] = boost(ROWS, [[100, 102]], Loss(), bags=[[0, 1]], learning_rate=0.1)
    assert added(tree) == pytest.approx([-0.1, 0.1])


def test_the_second_round_goes_a_tenth_of_what_is_left():
    _, ([tree], _) = boost(ROWS, [[100, 102]], Loss(), bags=[[0, 1]] * 2, learning_rate=0.1)
    assert added(tree) == pytest.approx([-0.09, 0.09])


def test_each_round_records_the_loss_after_its_tree():
    rounds = boost(ROWS, [[100, 102]], Loss(), bags=[[0, 1]] * 2, learning_rate=0.1)
    assert [loss for _, loss in rounds] == pytest.approx([0.9**2, 0.81**2])


def test_a_tree_learns_from_its_bag_alone_and_is_added_to_every_row():
    [([tree], loss)] = boost(ROWS, [[100, 102]], Loss(), bags=[[1]], learning_rate=1)
    assert (tree.value, tree.rows, loss) == pytest.approx((1, 1, 2))


def test_two_classes_take_a_newton_step_from_the_log_odds():
    rows = [{"a": 0}, {"a": 0}, {"a": 0}, {"a": 1}]
    [([tree], _)] = boost(rows, [[0, 0, 0, 1]], LogLoss(), bags=[range(4)], learning_rate=1)
    assert added(tree) == pytest.approx([-4 / 3, 4])


def test_three_classes_grow_a_tree_each_from_the_same_predictions():
    rows, targets = [{"a": 0}, {"a": 1}, {"a": 2}], [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    [(trees, _)] = boost(rows, targets, SoftmaxLoss([1] * 3, 3), [range(3)], learning_rate=1)
    assert added(trees[0], rows) == pytest.approx([2, -1, -1])
    assert added(trees[2], rows) == pytest.approx([-1, -1, 2])


def test_it_grows_trees_with_the_function_that_it_is_given():
    def one_leaf(rows, bag, residuals, make_leaf):
        return make_leaf(bag[:1])

    [([tree], loss)] = boost(ROWS, [[100, 102]], Loss(), [[0, 1]], 1, one_leaf)
    assert (tree.value, loss) == pytest.approx((-1, 2))


def test_the_targets_that_were_given_are_left_alone():
    targets = [[100, 102]]
    assert len(list(boost(ROWS, targets, Loss(), bags=[[0, 1]] * 3, learning_rate=0.1))) == 3
    assert targets == [[100, 102]]
