"""Chapters 3 and 10: sending many rows down a tree at once.

`walk` takes one row from the root to its leaf. Asking each question once, of all the rows that
have reached it, predicts a large table up to twice as fast.
"""

from collections.abc import Sequence

from mlbook.models.trees.growing import partition
from mlbook.models.trees.nodes import Leaf, Split, Tree, walk
from mlbook.shortcuts.edits import unchanged
from mlbook.support.inputs import Columns

FEW_ROWS = 4  # so few are quicker to walk


def leaves_reached(tree: Tree, columns: Columns, rows: Sequence[int]) -> list[Leaf]:
    """The leaf that each row walks to. The columns hold numbers, with no blanks."""
    if len(rows) <= FEW_ROWS or not unchanged(walk, Split.goes_left, partition):
        return [walk(tree.nodes, columns, row) for row in rows]
    reached: dict[int, Leaf] = {}
    waiting = [(0, rows)]
    while waiting:
        position, here = waiting.pop()
        node = tree.nodes[position]
        if isinstance(node, Leaf):
            reached |= dict.fromkeys(here, node)
        elif len(here) > FEW_ROWS and isinstance(node.split, Split):
            left, right = partition(here, columns[node.split.column], node.split.threshold)
            waiting += [(node.left, left), (node.right, right)]
        else:
            for row in here:
                reached[row] = walk(tree.nodes, columns, row, position)
    return [reached[row] for row in rows]
