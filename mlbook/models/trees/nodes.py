"""Chapter 3: what a fitted tree is, and how to read it.

A tree is a flat tuple of records. A `Node` asks a question, its `Split`, and gives the positions
of its two children. A `Leaf` gives an answer. The first record is the root. Nothing here calls
itself, so no tree is too deep for Python.

>>> tree = Tree((Node(Split("Age", 6.5), 1, 2, gain=0.5), Leaf("lives", 3), Leaf("dies", 5)))
>>> print(tree.text())
Age <= 6.5
  lives (3 rows)
Age > 6.5
  dies (5 rows)
>>> walk(tree.nodes, {"Age": [40, 4]}, row=1).value
'lives'
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum, inf
from typing import NamedTuple

from mlbook.protocols import Fitted
from mlbook.support.cells import Cell, Label
from mlbook.support.display import align, counted, show
from mlbook.support.errors import DataError
from mlbook.support.inputs import Columns

DEEPEST_INDENT = 40


class Split(NamedTuple):
    """Is the number at most `threshold`? If so, go left. Only chapter 17's trees meet blanks."""

    column: str
    threshold: float
    blank_goes_left: bool | None = None

    def goes_left(self, value: Cell) -> bool:
        return bool(self.blank_goes_left) if value is None else value <= self.threshold

    def text(self, left: bool) -> str:
        if self.threshold == inf:
            return f"{show(self.column)} is {'not ' if left else ''}blank"
        blank = " or blank" if self.blank_goes_left == left else ""
        return f"{show(self.column)} {'<=' if left else '>'} {self.threshold:.15g}{blank}"


class CategorySplit(NamedTuple):
    """Chapter 17: is the text one of `categories`? A blank or an unseen text goes right."""

    column: str
    categories: tuple[str, ...]

    def goes_left(self, value: Cell) -> bool:
        return value in self.categories

    def text(self, left: bool) -> str:
        listed = ", ".join(map(show, self.categories))
        return f"{show(self.column)} {'in' if left else 'not in'} {{{listed}}}"


class Leaf(NamedTuple):
    """An answer, the training rows behind it and, for classes, each one's share of their weight."""

    value: Label
    rows: int
    shares: tuple[float, ...] = ()

    def text(self) -> str:
        sure = f", {max(self.shares):.0%}" if self.shares else ""
        return f"{show(self.value)} ({counted(self.rows, 'row')}{sure})"


class Node(NamedTuple):
    """A question, the positions of its children, and how much impurity it removed.

    A tree that can be pruned also keeps the `leaf` that would stand here without the question.
    """

    split: Split | CategorySplit
    left: int
    right: int
    gain: float
    leaf: Leaf | None = None


def walk(nodes: Sequence[Node | Leaf], columns: Columns, row: int, start: int = 0) -> Leaf:
    """From `nodes[start]`, answer each Node's question for this row and move on, until a Leaf.

    The cell asked about is `columns[node.split.column][row]`, and `node.split.goes_left(cell)`
    answers. `node.left` and `node.right` are positions in `nodes`.
    """
    node = nodes[start]
    while isinstance(node, Node):
        split = node.split
        node = nodes[node.left if split.goes_left(columns[split.column][row]) else node.right]
    return node


def midpoint(low: float, high: float) -> float:
    """The threshold between two neighbouring values: halfway from `low` to `high`.

    >>> midpoint(1, 2)
    1.5
    """
    # Halving first cannot overflow. If no float lies between the two, `low` itself parts them.
    middle = low / 2 + high / 2
    return middle if low <= middle < high else low


@dataclass(frozen=True)
class Tree(Fitted):
    """The records of one tree, root first."""

    nodes: tuple[Node | Leaf, ...]

    def __post_init__(self) -> None:
        for i, node in enumerate(self.nodes):
            if isinstance(node, Node) and not i < node.left < node.right < len(self.nodes):
                raise DataError("a node's children must come after it, or a walk might never end")

    def path(self, columns: Columns, row: int) -> list[str]:
        """In words, each answer that one row gives on its way, and then its leaf."""
        steps, node = [], self.nodes[0]
        while isinstance(node, Node):
            value = columns[node.split.column][row]
            left = node.split.goes_left(value)
            steps.append(f"{node.split.text(left)} (it is {show(value) or 'blank'})")
            node = self.nodes[node.left if left else node.right]
        return [*steps, f"so {node.text()}"]

    def text(self, max_depth: int | None = None) -> str:
        """The tree, with what follows from each answer indented below it, down to `max_depth`."""
        lines = []
        pending = [(0, 0, "")]
        while pending:
            index, depth, answer = pending.pop()
            if answer:
                lines.append(_indent(depth - 1) + answer)
            node = self.nodes[index]
            if isinstance(node, Leaf):
                lines.append(_indent(depth) + node.text())
            elif depth == max_depth:
                lines.append(_indent(depth) + "(more questions)")
            else:
                pending.append((node.right, depth + 1, node.split.text(left=False)))
                pending.append((node.left, depth + 1, node.split.text(left=True)))
        return "\n".join(lines)

    @property
    def leaves(self) -> list[Leaf]:
        return [node for node in self.nodes if isinstance(node, Leaf)]

    @property
    def depth(self) -> int:
        """The most questions that any row is asked."""
        depths = [0] * len(self.nodes)
        for i, node in enumerate(self.nodes):
            if isinstance(node, Node):
                depths[node.left] = depths[node.right] = depths[i] + 1
        return max(depths)

    def _repr_html_(self) -> str:
        from mlbook.support.markup import tree_html

        return tree_html(self.nodes)


def importances(trees: Iterable[Tree], names: Iterable[str]) -> dict[str, float]:
    """For each of the named columns, its share of all the impurity that the trees removed.

    Each record in a tree's `nodes` is a `Node` or a `Leaf`. A Node removed `node.gain` by asking
    about `node.split.column`. A column that no Node asks about gets 0, and so does every column if
    nothing was gained at all.
    """
    gains = dict.fromkeys(names, 0.0)
    for tree in trees:
        for node in tree.nodes:
            if isinstance(node, Node):
                gains[node.split.column] += node.gain
    total = fsum(gains.values()) or 1.0
    return {name: gain / total for name, gain in gains.items()}


def describe_importances(shares: Mapping[str, float], most: int = 15) -> str:
    """A table of the most important columns."""
    names = sorted(shares, key=shares.__getitem__, reverse=True)[:most]
    return align(["column", "importance"], [[name, f"{shares[name]:.3f}"] for name in names])


def _indent(depth: int) -> str:
    return "  " * depth if depth <= DEEPEST_INDENT else f"{'  ' * DEEPEST_INDENT}[depth {depth}] "
