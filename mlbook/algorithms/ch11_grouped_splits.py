"""Chapter 11, further reading: splits for rows that are not independent.

A test row stands for a row that the model will meet later. A shuffle spoils that when rows are
related, for the model has then seen each test row's near twin. This is one kind of data leakage.

- Rows of one group, such as a patient's visits or the copies of a row, go to the same side. So we
  split the groups as if each were one row, in any way we like, and the rows follow their group.
- Rows in time are not shuffled at all. We learn from the past, and test on what came next.

Each split is a pair of lists: the positions of the training rows, and those of the test rows.
"""

from collections.abc import Sequence
from itertools import pairwise

Split = tuple[list[int], list[int]]


def keep_together(members: Sequence[Sequence[int]], split_of_groups: Split) -> Split:
    """The split of rows that follows from a split of groups. `members[g]` are group g's rows.

    Chapter 9's `rows_by_key` lists those, given each row's group.

    >>> keep_together([[0, 2], [1], [3]], ([2, 1], [0]))
    ([3, 1], [0, 2])
    """
    train, test = split_of_groups
    return [row for g in train for row in members[g]], [row for g in test for row in members[g]]


def split_at(times: Sequence[float], start: float, end: float) -> Split:
    """Learn from the rows before `start`, and test on those from then until just before `end`.

    >>> split_at([2023, 2021, 2022, 2022], start=2022, end=2023)
    ([1], [2, 3])
    """
    in_order = sorted(range(len(times)), key=lambda row: times[row])
    train = [row for row in in_order if times[row] < start]
    test = [row for row in in_order if start <= times[row] < end]
    return train, test


def forward_folds(times: Sequence[float], k: int, size: int) -> list[Split]:
    """k folds that test the latest times, `size` different times each, and learn from all before.

    This is called forward chaining. With k = 1 it is a plain holdout of the latest rows.

    >>> forward_folds([10, 20, 30, 40, 50], k=2, size=2)
    [([0], [1, 2]), ([0, 1, 2], [3, 4])]
    """
    starts = sorted(set(times))[-k * size :: size]
    return [split_at(times, start, end) for start, end in pairwise([*starts, float("inf")])]
