"""Chapter 3: sending many rows down a tree at once.

`nodes.walk` takes one row from the root to its leaf. With many rows it is quicker to ask each
question once, of all the rows that have reached it.
"""

from collections.abc import Sequence

from mlbook.models.trees.nodes import Leaf, Node, Split, Tree, walk
from mlbook.support.inputs import Columns

FEW_ROWS = 4


def partition(rows: Sequence[int], column: Sequence[float], threshold: float) -> list[list[int]]:
    """The rows whose value is at most the threshold, and then the rest, both in their old order.

    >>> partition([0, 1, 2], [5.0, 1.0, 3.0], threshold=3.0)
    [[1, 2], [0]]
    """
    left = [row for row in rows if column[row] <= threshold]
    right = [row for row in rows if column[row] > threshold]
    return [left, right]


def leaves_reached(tree: Tree, columns: Columns, rows: Sequence[int]) -> list[Leaf]:
    """The leaf that each row reaches. The columns hold numbers, with no blanks."""
    reached: dict[int, Leaf] = {}
    pending = [(0, rows)]
    while pending:
        index, group = pending.pop()
        match tree.nodes[index]:
            case Leaf() as leaf:
                reached |= dict.fromkeys(group, leaf)
            case Node(Split(column, threshold), left, right) if len(group) > FEW_ROWS:
                pending += zip(
                    (left, right), partition(group, columns[column], threshold), strict=True
                )
            case _:
                for row in group:
                    reached[row] = walk(tree.nodes, columns, row, index)
    return [reached[row] for row in rows]
