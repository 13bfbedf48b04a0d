"""Chapter 23: making a grown tree smaller.

A tree grown to the end memorises its examples. Cost-complexity pruning charges `alpha` for each
question, and keeps only the branches that gain more than they are charged. A branch is a node with
all that hangs from it. As alpha rises, the branch that gains least for each question goes first:
it is the weakest link.

>>> from mlbook.algorithms.ch03_tree import Split
>>> below = Node(Split("a", 2, gain=1), Leaf("y", 1), Leaf("z", 1), leaf=Leaf("y", 2))
>>> tree = Node(Split("a", 1, gain=3), Leaf("x", 2), below, leaf=Leaf("x", 4))
>>> weakest_links(tree)
[Link(alpha=1.0, gain=1, questions=1), Link(alpha=3.0, gain=3, questions=1)]
>>> prune(tree, alpha=2) == cut_at(tree, depth=1) == tree._replace(right=Leaf("y", 2))
True
"""

from typing import NamedTuple

from .ch03_tree import Leaf, Node


class Link(NamedTuple):
    alpha: float  # the charge at which a branch goes: gain / questions
    gain: float  # what the questions that go with it gained in all
    questions: int


def weakest_links(tree: Node | Leaf) -> list[Link]:
    """The pruning path: a link for each branch, in the order that they go, ending with the root's.

    A branch that would last at least as long as one above it goes with that one, as one link.
    """
    if isinstance(tree, Leaf):
        return []
    links = sorted(weakest_links(tree.left) + weakest_links(tree.right))
    gain, questions = tree.split.gain, 1
    while links and links[-1].alpha >= gain / questions:
        strongest = links.pop()
        gain, questions = gain + strongest.gain, questions + strongest.questions
    return [*links, Link(gain / questions, gain, questions)]


def prune(tree: Node | Leaf, alpha: float) -> Node | Leaf:
    """The tree, with a node's own `leaf` in place of each branch that goes at or before alpha.

    A node that stays keeps its `leaf`, so that the tree can be pruned again.
    """
    if isinstance(tree, Leaf):
        return tree
    if tree.leaf and weakest_links(tree)[-1].alpha <= alpha:
        return tree.leaf
    return Node(tree.split, prune(tree.left, alpha), prune(tree.right, alpha), tree.leaf)


def cut_at(tree: Node | Leaf, depth: int) -> Node | Leaf:
    """The top of the tree, which is just what growing it with `max_depth=depth` gives."""
    if isinstance(tree, Leaf):
        return tree
    if tree.leaf and depth == 0:
        return tree.leaf
    return Node(tree.split, cut_at(tree.left, depth - 1), cut_at(tree.right, depth - 1), tree.leaf)
