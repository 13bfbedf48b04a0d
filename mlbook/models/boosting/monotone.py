"""Chapter 18: making a model that can only rise, or only fall, with a column.

It is not enough that each split on the column has its higher side on the right: a later split on
another column could lift a leaf on the left above one on the right. So such a split also sets a
bound. No leaf on its low side may go above it, and no leaf on its high side below it. Every tree is
then monotone, going only one way with the column, and so is their sum.
"""

from collections.abc import Mapping
from math import inf
from typing import TypeAlias

from mlbook.algorithms.ch03_tree import Leaf, Node
from mlbook.models.trees.tree import Tree
from mlbook.words.trees import _node_values

Bounds: TypeAlias = tuple[float, float]


def clamp(value: float, bounds: Bounds) -> float:
    """The nearest number to `value` from bounds[0] to bounds[1].

    >>> clamp(5, (0, 3)), clamp(-5, (0, 3)), clamp(2, (0, 3))
    (3, 0, 2)
    """
    return max(bounds[0], min(bounds[1], value))


def child_bounds(bounds: Bounds, middle: float, direction: int) -> tuple[Bounds, Bounds]:
    """The bounds of the left and right child, each as (lowest, highest).

    A direction of 1 divides `bounds` at `middle` and gives the left child the lower part, and -1
    gives it the upper. With 0, both keep the bounds.

    >>> child_bounds((0, 9), middle=4, direction=-1)
    ((4, 9), (0, 4))
    """
    if direction == 0:
        return bounds, bounds
    lower, upper = (bounds[0], middle), (middle, bounds[1])
    return (lower, upper) if direction == 1 else (upper, lower)


def constrain(tree: Tree, monotone: Mapping[str, int]) -> Tree:
    """The same tree, with each leaf's value held within the bounds set by the splits above it.

    `monotone` gives some columns a direction, and any other has 0. The root's bounds are
    `(-inf, inf)`. A `Node` passes `child_bounds` to its `left` and `right` positions. `middle` is
    midway between the two children's mean values, `clamp`ed within the Node's own bounds;
    `node_values(tree, lambda leaf: leaf.value)` gives the mean value at each position. Each Leaf
    becomes `Leaf(clamp(its value, its bounds), its rows)`, and the Nodes stay as they are.
    """
    values = _node_values(tree, lambda leaf: leaf.value)
    bounds = {0: (-inf, inf)}
    nodes: list[Node | Leaf] = []
    for position, node in enumerate(tree.nodes):
        own = bounds[position]
        if isinstance(node, Node):
            middle = clamp((values[node.left] + values[node.right]) / 2, own)
            direction = monotone.get(node.split.column, 0)
            bounds[node.left], bounds[node.right] = child_bounds(own, middle, direction)
            nodes.append(node)
        else:
            nodes.append(Leaf(clamp(node.value, own), node.rows))
    return Tree(tuple(nodes))
