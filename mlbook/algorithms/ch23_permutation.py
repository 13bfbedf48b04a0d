"""Chapter 23: permutation importance, which asks how much a model's score rests on each column.

Shuffle one column of the test rows. It keeps its values but loses its link to the labels, and
whatever the score loses was owed to that link. This works for any model, and unlike a tree's own
importances it gives no credit for memorising the training rows. Two columns that say the same
thing cover for each other, so both can look unimportant.

>>> labels = [0, 1] * 50
>>> def error_rate(columns):  # of a model that answers with column a
...     return mean([a != label for a, label in zip(columns["a"], labels)])
>>> rises = permutation_importances(error_rate, {"a": labels, "b": labels}, 20, Random(0))
>>> {name: round(rise, 1) for name, rise in rises}
{'a': 0.5, 'b': 0.0}
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from .ch02_preprocessing import mean, shuffled

Columns = Mapping[str, Sequence[Any]]


def with_shuffled(columns: Columns, name: str, rng: Random) -> Columns:
    """New columns, in which the named one is shuffled and the others are as they were."""
    return {**columns, name: shuffled(columns[name], rng)}


def permutation_importances(
    loss: Callable[[Columns], float], columns: Columns, n_repeats: int, rng: Random
) -> Iterator[tuple[str, float]]:
    """Each column's name, and the mean rise in `loss(columns)` over `n_repeats` shuffles of it.

    Each shuffle is `with_shuffled` on the columns as given. One column has all of its shuffles
    before the next has any.
    """
    before = loss(columns)
    for name in columns:
        rises = [loss(with_shuffled(columns, name, rng)) - before for _ in range(n_repeats)]
        yield name, mean(rises)
