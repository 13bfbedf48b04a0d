"""Chapter 17: using a boosted model. How many of its trees help, and what has it learned?"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from .ch02_preprocessing import mean
from .ch17_boosting import AddTree, Column, Columns, Tree, add_tree

Cells = Mapping[str, Sequence[Any]]  # a table, column by column


def staged_scores(
    rounds: Iterable[Sequence[Tree]], starts: Column, rows: Any, add_tree: AddTree = add_tree
) -> Iterator[Columns]:
    """Any rows' scores at the start, and then after each round's trees. The last are the model's.

    >>> from mlbook.algorithms.ch03_tree import Leaf
    >>> list(staged_scores([[Leaf(3, rows=5)], [Leaf(-1, rows=5)]], starts=[14], rows=[{}]))
    [[[14]], [[17]], [[16]]]
    """
    scores: Columns = [[start] * len(rows) for start in starts]
    yield scores
    for trees in rounds:
        scores = [add_tree(column, tree, rows) for column, tree in zip(scores, trees)]
        yield scores


def best_count(validation_losses: Sequence[float]) -> int:
    """The fewest rounds that give the lowest loss on rows that no tree has learned from.

    >>> best_count([0.5, 0.3, 0.4])  # after one round, two and three
    2
    """
    return validation_losses.index(min(validation_losses)) + 1


def averages_at(
    values: Iterable[Any], column: str, table: Cells, predict: Callable[[Cells], Column]
) -> list[float]:
    """Partial dependence: for each value, the mean prediction if every row had it in the column.

    >>> def area(table): return [w * h for w, h in zip(table["width"], table["height"])]
    >>> averages_at([1, 10], "width", {"width": [5, 7], "height": [2, 4]}, area)
    [3.0, 30.0]
    """
    return [mean(predict({**table, column: [value] * len(table[column])})) for value in values]
