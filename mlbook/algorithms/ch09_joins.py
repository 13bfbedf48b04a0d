"""Chapter 9: joining two tables, and summarising one by groups.

Both rest on one idea. A row's key is the tuple of its cells in a few chosen columns. First list
the rows that share each key; then look keys up in that index, instead of comparing every row with
every other.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

Key = tuple[Any, ...]


def rows_by_key(keys: Sequence[Any]) -> dict[Any, list[int]]:
    """For each different key, in the order first seen, the positions of the rows that have it.

    >>> rows_by_key([("US",), ("JP",), ("US",)])
    {('US',): [0, 2], ('JP',): [1]}
    """
    groups = defaultdict(list)
    for row, key in enumerate(keys):
        groups[key].append(row)
    return dict(groups)


def matching_rows(left: Sequence[Key], right: Sequence[Key]) -> list[list[int]]:
    """An inner join: for each key on the left, the positions of the equal keys on the right.

    The joined table has a row for each match, in order. A key that holds a blank matches nothing.

    >>> matching_rows([("US",), ("FR",), ("JP",)], [("JP",), ("US",)])
    [[1], [], [0]]
    """
    index = rows_by_key(right)
    return [[] if None in key else index.get(key, []) for key in left]


def summarize_groups(
    keys: Sequence[Key], cells: Sequence[Any], summary: Callable[[list[Any]], Any]
) -> dict[Key, Any]:
    """For each key, the `summary` of its rows' known cells. A group of only blanks is left out.

    `summary` is given the cells in their rows' order. A key that holds a blank has a group too.

    >>> summarize_groups([("US",), ("JP",), ("US",)], [10, None, 20], max)
    {('US',): 20}
    """
    summaries = {}
    for key, rows in rows_by_key(keys).items():
        known = [cells[row] for row in rows if cells[row] is not None]
        if known:
            summaries[key] = summary(known)
    return summaries
