"""Chapter 11, further reading: splits for rows that are not independent.

A test row stands for a row that the model will meet later. A shuffle spoils that when rows are
related, for the model has then seen each test row's near twin. This is one kind of data leakage.

- Rows of one group, such as a patient's visits or the copies of a row, go to the same side. So we
  split the groups as if each were one row, in any way we like, and the rows follow their group.
- Rows in time are not shuffled at all. We learn from the past, and test on what came next.

A fifth of the groups, or of the dates, may be far from a fifth of the rows. `even_folds`,
`resize_test` and `start_of_latest` count the rows.

Each split is a pair of lists: the positions of the training rows, and those of the test rows.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Sequence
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


def even_folds(
    sizes: Sequence[int], labels: Sequence[Hashable], order: Sequence[int], k: int
) -> list[list[int]]:
    """The groups of each of k folds. Group g has `sizes[g]` rows, of the class `labels[g]`.

    The largest group goes first, and each joins the emptiest fold: the one whose share of all the
    rows, plus its share of this class's rows, is least. Equal groups go in the given `order`, and
    of equal folds the first is taken.

    >>> even_folds([1, 5, 2, 2], "aaaa", order=[0, 1, 2, 3], k=2)
    [[1], [2, 3, 0]]
    """
    class_sizes: Counter[Hashable] = Counter()
    for size, label in zip(sizes, labels):
        class_sizes[label] += size
    n = sum(sizes)
    folds: list[list[int]] = [[] for _ in range(k)]
    rows = [0] * k
    class_rows = {label: [0] * k for label in class_sizes}
    for g in sorted(order, key=lambda g: -sizes[g]):
        label = labels[g]
        shares = [rows[f] / n + class_rows[label][f] / class_sizes[label] for f in range(k)]
        emptiest = shares.index(min(shares))
        folds[emptiest].append(g)
        rows[emptiest] += sizes[g]
        class_rows[label][emptiest] += sizes[g]
    return folds


def resize_test(sizes: Sequence[int], split_of_groups: Split, wanted: float) -> Split:
    """The split of groups, changed so that the test has about `wanted` rows.

    A test group stays unless it would take the test over 125% of that. Training groups that fit
    then join it, in order, until it has 90%. If no group fits, the first smallest one is tested.

    >>> resize_test([9, 1, 2, 3, 5], ([2, 3, 4], [0, 1]), wanted=3)
    ([0, 3, 4], [1, 2])
    """
    train, test = split_of_groups
    most = min(1.25 * wanted, sum(sizes) - 1)  # some row must be left to learn from
    chosen, rows = [], 0
    for place, g in enumerate(test + train):
        is_wanted = place < len(test) or rows < 0.9 * wanted
        if is_wanted and rows + sizes[g] <= most:
            chosen.append(g)
            rows += sizes[g]
    if not chosen:
        chosen = [min(test + train, key=lambda g: sizes[g])]
    tested = set(chosen)
    return [g for g in test + train if g not in tested], chosen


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
    return folds_from(times, starts=sorted(set(times))[-k * size :: size])


def folds_from(times: Sequence[float], starts: Sequence[float]) -> list[Split]:
    """A fold for each of the rising `starts`, which tests from there until the next one."""
    return [split_at(times, start, end) for start, end in pairwise([*starts, float("inf")])]


def start_of_latest(times: Sequence[float], rows: int) -> float:
    """The time from which on there are most nearly this many rows. Of two, it is the earlier.

    It is never the first time of all, which would leave nothing to learn from.

    >>> start_of_latest([2020, 2021, 2022, 2023, 2023, 2023], rows=2)
    2023
    """
    in_order = sorted(times)
    rows_before = len(times) - rows
    starts = sorted(set(times))[1:]
    return min(starts, key=lambda start: abs(bisect_left(in_order, start) - rows_before))
