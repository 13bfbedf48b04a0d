"""Chapters 10 and 17: which columns made the prediction of many trees for one row.

One tree explains itself by its path. A hundred paths are too many to read, so `explain` adds up,
for each column, how far the questions about it moved the row's prediction.
"""

from collections.abc import Callable, Iterable

from mlbook.models.trees.nodes import Leaf, Node, Tree
from mlbook.support.inputs import Columns


def contributions(
    trees: Iterable[Tree],
    columns: Columns,
    row: int,
    value: Callable[[Leaf], float] = lambda leaf: leaf.value,
) -> tuple[float, dict[str, float]]:
    """Path attribution: a start, and what each column adds to it to reach one row's leaves.

    A node's value is the mean value of the leaves below it, weighted by their rows. The row starts
    at the root's value, and each step down changes that; the column asked about gets the credit.
    The start and the credits add up to the summed values of the leaves that the row reaches.

    >>> from mlbook import Split
    >>> tree = Tree((Node(Split("Age", 6.5), 1, 2, gain=3), Leaf(8.0, 1), Leaf(4.0, 3)))
    >>> contributions([tree], {"Age": [4]}, row=0)
    (5.0, {'Age': 3.0})
    """
    start = 0.0
    credits: dict[str, float] = {}
    for tree in trees:
        values = node_values(tree, value)
        start += values[0]
        here = 0
        while isinstance(node := tree.nodes[here], Node):
            name = node.split.column
            child = node.left if node.split.goes_left(columns[name][row]) else node.right
            credits[name] = credits.get(name, 0.0) + (values[child] - values[here])
            here = child
    return start, credits


def node_values(tree: Tree, value: Callable[[Leaf], float]) -> list[float]:
    """For each node, the mean `value` of the leaves below it, weighted by their rows.

    Children come after their parent, so going backwards meets them first.
    """
    values, rows = [0.0] * len(tree.nodes), [0] * len(tree.nodes)
    for i, node in reversed(list(enumerate(tree.nodes))):
        if isinstance(node, Leaf):
            values[i], rows[i] = value(node), node.rows
        else:
            rows[i] = rows[node.left] + rows[node.right]
            gap = values[node.right] - values[node.left]
            values[i] = values[node.left] + gap * rows[node.right] / rows[i]
    return values
