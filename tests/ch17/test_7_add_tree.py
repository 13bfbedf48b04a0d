"""Add a tree to every row's score."""

from mlbook import Leaf, Node, NumberBins, Split, Tree
from mlbook.models.boosting.ensemble import add_tree
from mlbook.shortcuts.masks import BinnedTable


def test_a_single_leaf_adds_its_value_to_every_row():
    table = BinnedTable({"a": NumberBins(edges=(5,))}, {"a": [1, 9]})
    assert add_tree([10, 20], Tree((Leaf(3, rows=2),)), table) == [13, 23]


def test_each_row_gets_the_value_of_its_own_leaf():
    table = BinnedTable({"a": NumberBins(edges=(5,))}, {"a": [9, 1, 9]})
    tree = Tree((Node(Split("a", 5), 1, 2, gain=1), Leaf(-1, rows=1), Leaf(2, rows=2)))
    assert add_tree([10, 20, 30], tree, table) == [12, 19, 32]
