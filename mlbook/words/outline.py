"""The top of a fitted tree in words, for a drawing or a notebook to lay out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mlbook.algorithms.ch03_tree import Leaf, Node
from mlbook.algorithms.ch10_forest import parts
from mlbook.algorithms.ch17_splits import CategorySplit
from mlbook.support.cells import Label
from mlbook.support.display import counted, show
from mlbook.words import trees


class Branch(NamedTuple):
    """The answer that leads here, after `depth` questions. An end also says what it predicts."""

    depth: int
    answer: str
    outcome: str = ""
    detail: str = ""
    label: Label = None  # the class that an end predicts, if the tree predicts classes


def outline(
    root: Node | Leaf,
    depth: int,
    class_names: Mapping[Any, str],
    dummies: Mapping[str, tuple[str, str, str]],
) -> list[Branch]:
    """The root and the branches down to `depth`, each followed by those that grow from it."""

    def branches(part: Node | Leaf, level: int, answer: str) -> Iterator[Branch]:
        if isinstance(part, Node) and level < depth:
            yield Branch(level, answer)
            yield from branches(part.left, level + 1, _answer(part.split, True, dummies))
            yield from branches(part.right, level + 1, _answer(part.split, False, dummies))
        else:
            yield Branch(level, answer, *_outcome(_leaves(part), class_names))

    return list(branches(root, 0, counted(sum(leaf.rows for leaf in _leaves(root)), "row")))


def class_name(label: Label, names: Mapping[Any, str]) -> str:
    """A label in words. A bare number could be taken for a count.

    >>> class_name(0, {0: "died"}), class_name(1, {}), class_name("setosa", {})
    ('died', 'class 1', 'setosa')
    """
    return show(names.get(label, label if isinstance(label, str) else f"class {show(label)}"))


def _answer(split: Any, left: bool, dummies: Mapping[str, tuple[str, str, str]]) -> str:
    if split.column in dummies:
        column, zero, one = dummies[split.column]
        return f"{show(column)}: {zero if left else one}"
    if not isinstance(split, CategorySplit):
        split = split._replace(threshold=float(show(split.threshold)))
    return trees.answer(split, left).replace(" <= ", " ≤ ")


def _outcome(leaves: Sequence[Any], class_names: Mapping[Any, str]) -> tuple[str, str, Label]:
    """What a leaf predicts or, where the tree is cut off, what the leaves below do together."""
    rows, first = sum(leaf.rows for leaf in leaves), leaves[0]
    if not first.shares:
        mean = sum(leaf.value * leaf.rows for leaf in leaves) / rows
        value = show(float(f"{mean:.4g}"))
        return value if len(leaves) == 1 else f"{value} on average", counted(rows, "row"), None
    given: Counter[Label] = Counter()
    for leaf in leaves:
        given[leaf.value] += leaf.rows
    label, count = given.most_common(1)[0]
    name = class_name(label, class_names)
    if len(leaves) == 1:
        return name, f"{counted(rows, 'row')}, {max(first.shares.values()):.0%}", label
    if count == rows:
        return name, counted(rows, "row"), label
    if 2 * count <= rows:
        return "mixed", f"{name} for {count:,} of {rows:,} rows", None
    return f"mostly {name}", f"predicted for {count:,} of {rows:,} rows", label


def _leaves(tree: Node | Leaf) -> list[Leaf]:
    return [part for part in parts(tree) if isinstance(part, Leaf)]
