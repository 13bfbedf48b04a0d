"""Chapter 23: making a grown tree smaller.

A tree grown to the end memorises its rows. Cost-complexity pruning charges `alpha` for each leaf,
and keeps the part of the tree with the least

    impurity left in the leaves + alpha * number of leaves

A branch, which is a node with all that hangs from it, pays its way only while `alpha` is below its
effective alpha. The branch where that is lowest is the weakest link. Turn it into a leaf, find the
next weakest, and so on: the alphas at which branches go are the pruning path.

>>> from mlbook import Split
>>> top, below = Node(Split("a", 1), 1, 2, gain=0.25), Node(Split("a", 2), 3, 4, gain=0.125)
>>> for link in weakest_links(Tree((top, Leaf(0, 2), below, Leaf(1, 1), Leaf(2, 1)))):
...     print(link)
Link(alpha=0.125, position=2, gain=0.125)
Link(alpha=0.25, position=0, gain=0.25)
"""

from collections import deque
from collections.abc import Container, Iterator, Sequence
from heapq import heapify, heappop, heappush
from math import fsum
from typing import Any, NamedTuple

from mlbook.evaluation.abridged import abridged
from mlbook.models.trees.growing import grow_tree
from mlbook.models.trees.nodes import Leaf, Node, Tree
from mlbook.support.cells import Label
from mlbook.support.errors import DataError, SettingError
from mlbook.table import Table


class Link(NamedTuple):
    """The alpha at which a branch goes, its top node's position, and the impurity it removed."""

    alpha: float
    position: int
    gain: float


class PruningPath(NamedTuple):
    """Each alpha at which the tree shrinks, and the impurity that is then left in its leaves."""

    ccp_alphas: list[float]
    impurities: list[float]

    def __repr__(self) -> str:
        return abridged(self)


def effective_alpha(gain: float, leaves: int) -> float:
    """The impurity that a branch removes, `gain`, for each leaf that it has beyond the first.

    >>> effective_alpha(0.5, leaves=3)
    0.25
    """
    return gain / (leaves - 1)


def weakest_links(tree: Tree) -> Iterator[Link]:
    """The branches in the order that pruning takes them, ending with the root's."""
    gains, leaves = [0.0] * len(tree.nodes), [1] * len(tree.nodes)  # of the branch at each position
    parents: dict[int, int] = {}
    for i, node in reversed(list(enumerate(tree.nodes))):
        if isinstance(node, Node):
            gains[i] = node.gain + gains[node.left] + gains[node.right]
            leaves[i] = leaves[node.left] + leaves[node.right]
            parents[node.left] = parents[node.right] = i
    heap = [(effective_alpha(gains[i], leaves[i]), i) for i in set(parents.values())]
    heapify(heap)  # a heap hands out its smallest item first
    highest = 0.0
    while heap:
        alpha, i = heappop(heap)
        above = list(_ancestors(i, parents))
        if any(leaves[j] == 1 for j in above):
            continue  # it went with a larger branch
        if (now := effective_alpha(gains[i], leaves[i])) > alpha:
            heappush(heap, (now, i))  # it has lost a weak part of itself, and so is stronger
            continue
        highest = max(highest, alpha)  # only rounding could make an alpha fall
        yield Link(highest, i, gains[i])
        for j in above:
            gains[j] -= gains[i]
            leaves[j] -= leaves[i] - 1
        leaves[i] = 1


def _ancestors(position: int, parents: dict[int, int]) -> Iterator[int]:
    while position in parents:
        position = parents[position]
        yield position


def prune(tree: Tree, alpha: float) -> Tree:
    """The tree without the branches that go at or before `alpha`. An alpha of 0 keeps them all."""
    if alpha == 0:
        return tree
    return cut_back(tree, {link.position for link in weakest_links(tree) if link.alpha <= alpha})


def cost_complexity_path(model: Any, x: Table, t: Sequence[Label]) -> PruningPath:
    """The pruning path of an unfitted decision tree: from the whole tree to its root alone."""
    if not hasattr(model, "ccp_alpha"):
        raise SettingError(
            "model must be an unfitted DecisionTreeClassifier or DecisionTreeRegressor, "
            f"not {type(model).__name__}"
        )
    problem = model.problem(x, t)
    root = problem.root()
    tree = grow_tree(root, model.max_depth, problem.varying_columns)
    removed = fsum(node.gain for node in tree.nodes if isinstance(node, Node))
    path = PruningPath([0.0], [max(0.0, root.impurity - removed)])
    for link in weakest_links(tree):
        path.ccp_alphas.append(link.alpha)
        path.impurities.append(path.impurities[-1] + link.gain)
    return path


def cut_back(tree: Tree, positions: Container[int] = (), max_depth: int | None = None) -> Tree:
    """The tree with a leaf in place of each node at these positions or at `max_depth`."""
    nodes: list[Node | Leaf] = []
    waiting = deque([(0, 0)])
    while waiting:
        i, depth = waiting.popleft()
        node = tree.nodes[i]
        if isinstance(node, Leaf):
            nodes.append(node)
        elif i in positions or depth == max_depth:
            if node.leaf is None:
                raise DataError("this tree was saved without what cutting it needs; fit it again")
            nodes.append(node.leaf)
        else:
            position = len(nodes) + 1 + len(waiting)
            nodes.append(node._replace(left=position, right=position + 1))
            waiting += [(node.left, depth + 1), (node.right, depth + 1)]
    return Tree(tuple(nodes))
