"""Chapter 18: making a model that can only rise, or only fall, with a column.

A column's direction is 1 if the score may only rise with it, and -1 if it may only fall. A split on
it must go that way. But a later split on another column could still lift a leaf on the low side
above one on the high side. So the split also sets a bound, which no leaf on its low side may go
above, and no leaf on its high side below. Every tree is then monotone, and so is their sum.
"""

from collections.abc import Mapping
from math import fsum, inf

from .ch03_tree import Leaf, Node
from .ch10_forest import parts
from .ch10_regression_tree import split_gain

Bounds = tuple[float, float]  # the lowest and the highest


def directed_gain(
    direction: int, left: float, left_sum: float, right: float, right_sum: float
) -> float:
    """A cut's `split_gain` if its sides' means go the column's way, and otherwise 0.

    >>> directed_gain(1, 2, 0, 2, 6), directed_gain(-1, 2, 0, 2, 6)
    (9.0, 0.0)
    """
    rise = right_sum / right - left_sum / left
    return split_gain(left, left_sum, right, right_sum) if rise * direction > 0 else 0.0


def clamp(value: float, bounds: Bounds) -> float:
    """The nearest number to `value` within the bounds.

    >>> clamp(5, (0, 3)), clamp(-5, (0, 3)), clamp(2, (0, 3))
    (3, 0, 2)
    """
    return max(bounds[0], min(bounds[1], value))


def child_bounds(bounds: Bounds, middle: float, direction: int) -> tuple[Bounds, Bounds]:
    """The left and right child's bounds. They meet at `middle`, unless the direction is 0.

    >>> child_bounds((0, 9), middle=4, direction=-1)
    ((4, 9), (0, 4))
    """
    if direction == 0:
        return bounds, bounds
    lower, upper = (bounds[0], middle), (middle, bounds[1])
    return (lower, upper) if direction == 1 else (upper, lower)


def mean_value(tree: Node | Leaf) -> float:
    """The mean of the leaves' values, weighted by their rows."""
    leaves = [part for part in parts(tree) if isinstance(part, Leaf)]
    return fsum([leaf.value * leaf.rows for leaf in leaves]) / sum(leaf.rows for leaf in leaves)


def constrain(
    tree: Node | Leaf, directions: Mapping[str, int], bounds: Bounds = (-inf, inf)
) -> Node | Leaf:
    """The same tree, with each leaf's value held within the bounds set by the splits above it.

    A split's bound is midway between its two sides' mean values, but within its own bounds. A
    column that `directions` does not name has the direction 0.
    """
    if isinstance(tree, Leaf):
        return Leaf(clamp(tree.value, bounds), tree.rows)
    middle = clamp((mean_value(tree.left) + mean_value(tree.right)) / 2, bounds)
    for_left, for_right = child_bounds(bounds, middle, directions.get(tree.split.column, 0))
    left = constrain(tree.left, directions, for_left)
    right = constrain(tree.right, directions, for_right)
    return Node(tree.split, left, right)
