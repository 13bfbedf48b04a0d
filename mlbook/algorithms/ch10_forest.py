"""Chapter 10: a random forest, as the book grows it.

One deep tree memorises its examples, and so makes mistakes all of its own. A forest grows many
trees that differ, and lets them vote, so that those mistakes cancel. Each tree learns from its own
random sample of the examples, and sees only a few random columns.

>>> sizes = [Example({"size": size}, "small" if size < 5 else "large") for size in range(10)]
>>> trees = grow_forest(sizes, n_trees=9, n_columns=1, rng=Random(0))
>>> vote(trees, {"size": 0}), importances(trees, ["size"])
('small', {'size': 1.0})
"""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum, inf
from random import Random
from typing import Any

from .ch01_rules import most_frequent
from .ch03_tree import Example, Leaf, Node, Row, best_split, grow, majority_leaf, walk


def bootstrap(items: Sequence[Any], rng: Random) -> list[Any]:
    """As many draws by `rng.choice` as there are items. Some come up twice, and about 37% never."""
    return [rng.choice(items) for _ in items]


def with_only(examples: list[Example], columns: Sequence[str]) -> list[Example]:
    return [Example({name: e.row[name] for name in columns}, e.label, e.weight) for e in examples]


def grow_forest(
    examples: list[Example], n_trees: int, n_columns: int, rng: Random, max_depth: float = inf
) -> list[Node | Leaf]:
    """Trees that each draw a bootstrap sample, and then `n_columns` columns by `rng.sample`.

    The columns keep the order that they have in a row, since that settles a tie between them.
    Each tree is grown on just those, with `best_split` and `majority_leaf`.
    """
    names = list(examples[0].row)
    trees = []
    for _ in range(n_trees):
        bag = bootstrap(examples, rng)
        columns = sorted(rng.sample(names, n_columns), key=names.index)
        trees.append(grow(with_only(bag, columns), best_split, majority_leaf, max_depth))
    return trees


def vote(trees: Iterable[Node | Leaf], row: Row) -> Any:
    """The answer that most of the trees give. A tie goes to the answer given first."""
    return most_frequent([walk(tree, row).value for tree in trees])


def parts(tree: Node | Leaf) -> Iterator[Node | Leaf]:
    """Every node and leaf of a tree, level by level."""
    found = [tree]
    for part in found:  # the loop goes on to whatever is added to the list
        yield part
        if isinstance(part, Node):
            found += [part.left, part.right]


def importances(trees: Iterable[Node | Leaf], columns: Iterable[str]) -> dict[str, float]:
    """Each column's share of all that the trees' questions gained. With no gain, all are 0."""
    gains = dict.fromkeys(columns, 0.0)
    for tree in trees:
        for part in parts(tree):
            if isinstance(part, Node):
                gains[part.split.column] += part.split.gain
    whole = fsum(gains.values()) or 1
    return {column: gain / whole for column, gain in gains.items()}
