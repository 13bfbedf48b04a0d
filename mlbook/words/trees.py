"""Trees and forests in words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from math import inf
from typing import Any

import mlbook as ml
from mlbook.algorithms.ch03_tree import Leaf, Node, Row
from mlbook.algorithms.ch17_splits import CategorySplit, NumberSplit
from mlbook.support.display import align, counted, show
from mlbook.support.inputs import features, rows_of
from mlbook.words.contributions import describe_contributions

MOST_LEAVES_SHOWN = 32
MOST_IMPORTANCES = 15
DEEPEST_INDENT = 40


def answer(split: Any, left: bool) -> str:
    """One of the two answers to a question of any kind."""
    column = show(split.column)
    if isinstance(split, CategorySplit):
        return f"{column} {'in' if left else 'not in'} {{{', '.join(map(show, split.categories))}}}"
    if split.threshold == inf:
        return f"{column} is {'not ' if left else ''}blank"
    takes_blanks = isinstance(split, NumberSplit) and split.blank_goes_left == left
    blank = " or blank" if takes_blanks else ""
    return f"{column} {'<=' if left else '>'} {split.threshold:.15g}{blank}"


def leaf_text(leaf: Leaf) -> str:
    sure = f", {max(leaf.shares.values()):.0%}" if leaf.shares else ""
    return f"{show(leaf.value)} ({counted(leaf.rows, 'row')}{sure})"


def text(tree: ml.Tree, max_depth: int | None = None) -> str:
    """The tree, with what follows from each answer indented below it, down to `max_depth`."""
    lines = []
    pending = [(tree.root, 0, "")]
    while pending:
        part, depth, leading_here = pending.pop()
        if leading_here:
            lines.append(_indent(depth - 1) + leading_here)
        if isinstance(part, Leaf):
            lines.append(_indent(depth) + leaf_text(part))
        elif depth == max_depth:
            lines.append(_indent(depth) + "(more questions)")
        else:
            pending.append((part.right, depth + 1, answer(part.split, left=False)))
            pending.append((part.left, depth + 1, answer(part.split, left=True)))
    return "\n".join(lines)


def _indent(depth: int) -> str:
    return "  " * depth if depth <= DEEPEST_INDENT else f"{'  ' * DEEPEST_INDENT}[depth {depth}] "


def describe_tree(fitted: ml.FittedDecisionTree) -> str:
    leaves = len(fitted.tree.leaves)
    size = f"A decision tree with depth {fitted.tree.depth} and {leaves} leaves"
    if leaves <= MOST_LEAVES_SHOWN:
        return f"{size}:\n{text(fitted.tree)}"
    return f"{size}, of which this is the top:\n{text(fitted.tree, max_depth=4)}"


def explain_tree(fitted: ml.FittedDecisionTree, x: ml.Table, row: int) -> str:
    """Each answer that one row gives on its way, and then its leaf."""
    (cells,) = rows_of(features(x.take([row]), fitted.names))
    steps, part = [], fitted.tree.root
    while isinstance(part, Node):
        left = part.split.goes_left(cells)
        steps.append(f"{answer(part.split, left)} (it is {show(cells[part.split.column])})")
        part = part.left if left else part.right
    return "\n".join([*steps, f"so {leaf_text(part)}"])


def describe_importances(shares: Mapping[str, float]) -> str:
    """A table of the most important columns."""
    names = sorted(shares, key=shares.__getitem__, reverse=True)[:MOST_IMPORTANCES]
    return align(["column", "importance"], [[name, f"{shares[name]:.3f}"] for name in names])


def describe_forest(forest: Any) -> str:
    score = forest.oob_score
    scored = "" if score is None else f", with an out-of-bag score of {score:.4f}"
    return (
        f"A forest of {len(forest.trees)} trees{scored}.\n"
        f"{describe_importances(forest.importances)}"
    )


def explain_forest(forest: Any, x: ml.Table, row: int) -> str:
    """Each column's contribution to one row's prediction, or to the probability of its class."""
    x, n = x.take([row]), len(forest.trees)
    (label,), (cells,) = forest.predict(x), rows_of(features(x, forest.names))
    if isinstance(forest, ml.FittedRandomForestClassifier):
        what = f"probability of {show(label)}"
        start, credits = contributions(forest.trees, cells, lambda leaf: leaf.shares.get(label, 0))
    else:
        what, (start, credits) = "prediction", contributions(forest.trees, cells)
    means = {name: credit / n for name, credit in credits.items()}
    table = describe_contributions(what, start / n, means, cells)
    return f"What each column's questions add, on average over {counted(n, 'tree')}:\n{table}"


def contributions(
    trees: Iterable[ml.Tree], row: Row, value: Callable[[Leaf], float] = lambda leaf: leaf.value
) -> tuple[float, dict[str, float]]:
    """Path attribution: a start, and what each column adds to it to reach one row's leaves.

    A node's value is the mean value of the leaves below it, weighted by their rows. The row starts
    at the root's value, and each step down changes that; the column asked about gets the credit.
    """
    start = 0.0
    credits: dict[str, float] = {}
    for tree in trees:
        values = _node_values(tree, value)
        start += values[0]
        here = 0
        while not isinstance(node := tree.nodes[here], Leaf):
            name = node.split.column
            child = node.left if node.split.goes_left(row) else node.right
            credits[name] = credits.get(name, 0.0) + (values[child] - values[here])
            here = child
    return start, credits


def _node_values(tree: ml.Tree, value: Callable[[Leaf], float]) -> list[float]:
    values, rows = [0.0] * len(tree.nodes), [0] * len(tree.nodes)
    for i, node in reversed(list(enumerate(tree.nodes))):  # children come after their parent
        if isinstance(node, Leaf):
            values[i], rows[i] = value(node), node.rows
        else:
            rows[i] = rows[node.left] + rows[node.right]
            gap = values[node.right] - values[node.left]
            values[i] = values[node.left] + gap * rows[node.right] / rows[i]
    return values
