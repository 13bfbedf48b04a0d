"""Let many trees vote on one row (10.6)."""

import pytest

from mlbook import Leaf
from mlbook.models.trees.forest import average, vote


def test_one_trees_vote_is_its_leafs_shares():
    assert vote([Leaf("a", 4, (0.75, 0.25))]) == pytest.approx((0.75, 0.25))


def test_every_tree_has_the_same_say_however_many_rows_its_leaf_has():
    assert vote([Leaf("a", 9, (1.0, 0.0)), Leaf("b", 1, (0.25, 0.75))]) == pytest.approx(
        (0.625, 0.375)
    )


def test_any_number_of_classes_can_be_voted_on():
    leaves = [Leaf("a", 1, (1, 0, 0)), Leaf("c", 1, (0, 0, 1)), Leaf("c", 1, (0, 0, 1))]
    assert vote(leaves) == pytest.approx((1 / 3, 0, 2 / 3))


def test_trees_that_predict_numbers_are_averaged():
    assert average([Leaf(1.0, 9), Leaf(4.0, 1)]) == 2.5
