"""Let the trees vote on one row (10.6)."""

from mlbook.algorithms.ch03_tree import Leaf, Node, Split
from mlbook.algorithms.ch10_forest import vote


def test_one_trees_vote_is_its_answer_for_the_row():
    tree = Node(Split("a", 2), Leaf("low", 1), Leaf("high", 1))
    assert vote([tree], {"a": 3}) == "high"


def test_every_tree_has_the_same_say_however_many_rows_its_leaf_has():
    assert vote([Leaf("a", 9), Leaf("b", 1), Leaf("b", 1)], {}) == "b"


def test_a_tie_goes_to_the_answer_given_first():
    assert vote([Leaf("b", 1), Leaf("c", 1), Leaf("a", 1)], {}) == "b"
