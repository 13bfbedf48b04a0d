"""Cut off the branches that do not pay for their leaves."""

from mlbook import DecisionTreeClassifier, Table
from mlbook.algorithms.ch03_tree import Leaf, Node, Split
from mlbook.algorithms.ch23_pruning import prune, weakest_links

END = Leaf("end", 1)


def asking(gain, left=END, right=END):
    return Node(Split("a", 0, gain), left, right, leaf=Leaf("cut", 2))


def test_a_leaf_has_no_links():
    assert weakest_links(END) == []


def test_a_single_question_is_worth_what_it_gains():
    assert weakest_links(asking(3)) == [(3, 3, 1)]


def test_the_weaker_branches_go_first():
    assert [link.alpha for link in weakest_links(asking(5, asking(2), asking(1)))] == [1, 2, 5]


def test_a_stronger_branch_goes_with_the_one_above_and_they_share_their_gain():
    assert weakest_links(asking(2, asking(6), asking(1))) == [(1, 1, 1), (4, 8, 2)]


def test_a_branch_that_would_last_just_as_long_goes_with_the_one_above_too():
    assert weakest_links(asking(2, asking(2))) == [(2, 4, 2)]


def test_a_branch_must_last_as_long_as_what_those_above_it_share():
    assert weakest_links(asking(1, asking(8), asking(6))) == [(5, 15, 3)]  # 6 outlasts (1 + 8) / 2
    assert weakest_links(asking(1, asking(8), asking(4))) == [(4, 4, 1), (4.5, 9, 2)]


def test_a_branch_that_gains_more_than_alpha_stays():
    assert prune(asking(3), alpha=2).split.gain == 3


def test_a_node_that_stays_keeps_its_own_leaf():
    assert prune(asking(3), alpha=2).leaf == Leaf("cut", 2)


def test_a_branch_that_gains_no_more_becomes_its_own_leaf():
    assert prune(asking(3), alpha=3) == Leaf("cut", 2)


def test_a_weak_question_stays_for_the_sake_of_a_strong_one_below():
    pruned = prune(asking(2, asking(6), asking(1)), alpha=3)
    assert (pruned.left.split.gain, pruned.right) == (6, Leaf("cut", 2))


def test_a_branch_goes_once_alpha_passes_its_worth():
    x, t = Table.from_columns({"a": [1, 2, 3, 4]}), [0, 0, 1, 1]  # one split, which gains 0.5
    assert len(DecisionTreeClassifier(ccp_alpha=0.4).fit(x, t).tree.leaves) == 2
    assert len(DecisionTreeClassifier(ccp_alpha=0.6).fit(x, t).tree.leaves) == 1
