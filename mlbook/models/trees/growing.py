"""Chapter 3: growing a tree.

Start with all the rows in one group. Split the group by its best question, then do the same to
each half. A group becomes a leaf when the depth runs out, when it is pure, or when no cut exists.
A split that gains nothing is still taken, because the one after it may gain a lot.
"""

from mlbook.models.trees.groups import Group
from mlbook.models.trees.nodes import Leaf, Node, Tree
from mlbook.models.trees.routing import partition
from mlbook.models.trees.splitting import Splitter
from mlbook.rng import Random


def grow_tree(
    splitter: Splitter,
    root: Group,
    max_depth: int | None = None,
    max_features: int | None = None,
    rng: Random | None = None,
) -> Tree:
    """A tree for the root's rows. With `rng`, each split sees `max_features` random columns."""
    nodes: dict[int, Node | Leaf] = {}
    pending = [(0, root, list(splitter.columns), 0)]
    size = 1
    while pending:
        index, group, names, depth = pending.pop()
        split = None
        if depth != max_depth and group.impurity > 0:
            drawn = rng.one_by_one(names) if rng else names
            split, constant = splitter.best_split(group, drawn, max_features)
            names = [name for name in names if name not in constant] if constant else names
        if split is None:
            nodes[index] = group.leaf()
            continue
        sides = partition(group.rows, splitter.columns[split.column], split.threshold)
        left, right = map(group.subgroup, sides)
        nodes[index] = Node(
            split, size, size + 1, impurity_removed(group, left, right) / root.weight
        )
        pending += [(size + 1, right, names, depth + 1), (size, left, names, depth + 1)]
        size += 2
    return Tree(tuple(nodes[index] for index in range(size)))


def impurity_removed(group: Group, left: Group, right: Group) -> float:
    """The group's weight * impurity, less the same for each side. It is never below zero."""
    remaining = left.weight * left.impurity + right.weight * right.impurity
    return max(0.0, group.weight * group.impurity - remaining)
