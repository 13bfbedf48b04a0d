"""A grown tree, in a form that can be compared, saved and shown however deep it is."""

import sys
from collections.abc import Callable
from functools import cached_property
from typing import Any, Self, TypeVar

from mlbook.algorithms.ch03_tree import Leaf, Node
from mlbook.algorithms.ch10_forest import parts
from mlbook.base import Fitted
from mlbook.support.errors import DataError

T = TypeVar("T")

MAX_DEPTH = 1_000  # of a tree that we grow


class Tree(Fitted):
    """`root` is the nested tree, and `nodes` lists its Nodes and Leaves, the root first.

    In that listing, a Node's `left` and `right` are its children's positions.
    """

    nodes: tuple[Any, ...]

    def __post_init__(self) -> None:
        for i, node in enumerate(self.nodes):
            if not isinstance(node, Leaf) and not i < node.left < node.right < len(self.nodes):
                raise DataError("a node's children must come after it, or a walk might never end")

    @classmethod
    def of(cls, root: Node | Leaf, weight: float = 1.0, prunable: bool = True) -> Self:
        """A nested tree, listed level by level, with its gains divided by its examples' weight."""
        nodes: list[Any] = []
        child: Any = 1
        for part in parts(root):
            if isinstance(part, Node):
                split = part.split._replace(gain=max(0.0, part.split.gain) / weight)
                part = Node(split, child, child + 1, part.leaf if prunable else None)
                child += 2
            nodes.append(part)
        return cls(tuple(nodes))

    @cached_property
    def root(self) -> Node | Leaf:
        made: list[Node | Leaf] = list(self.nodes)
        for i in reversed(range(len(made))):
            if not isinstance(node := self.nodes[i], Leaf):
                made[i] = Node(node.split, made[node.left], made[node.right], node.leaf)
        return made[0]

    @cached_property
    def columns(self) -> set[str]:
        """The columns that some question asks about."""
        return {node.split.column for node in self.nodes if not isinstance(node, Leaf)}

    @property
    def leaves(self) -> list[Leaf]:
        return [node for node in self.nodes if isinstance(node, Leaf)]

    @property
    def depth(self) -> int:
        """The most questions that any row is asked."""
        depths = [0] * len(self.nodes)
        for i, node in enumerate(self.nodes):
            if not isinstance(node, Leaf):
                depths[node.left] = depths[node.right] = depths[i] + 1
        return max(depths)

    def __getstate__(self) -> dict[str, Any]:
        return {"nodes": self.nodes}  # pickle would recurse through `root`

    def text(self, max_depth: int | None = None) -> str:
        from mlbook.words import trees

        return trees.text(self, max_depth)

    def _repr_html_(self) -> str:
        from mlbook.words import html

        return html.tree_html(self)


def with_recursion(work: Callable[[], T], depth: int = MAX_DEPTH) -> T:
    """The result of work that may recurse this deep. Python's limit is raised only if need be."""
    try:
        return work()
    except RecursionError:
        sys.setrecursionlimit(sys.getrecursionlimit() + depth + 100)
        return work()
