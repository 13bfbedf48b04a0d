"""Chapter 9: joining two tables, and summarising one by groups.

Both rest on one idea. A row's key is its values in a few chosen columns. First list the rows that
share each key; then look keys up in that index, instead of comparing every row with every other.
`Table.join` and `Table.summarize` apply these functions to whole tables.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from mlbook.support.cells import Cell, present

Key: TypeAlias = tuple[Cell, ...]


def rows_by_key(keys: Sequence[Key]) -> dict[Key, list[int]]:
    """For each key, in the order first seen, the positions of the rows that have it.

    >>> rows_by_key([("US",), ("JP",), ("US",)])
    {('US',): [0, 2], ('JP',): [1]}
    """
    groups: dict[Key, list[int]] = {}
    for row, key in enumerate(keys):
        groups.setdefault(key, []).append(row)
    return groups


def matching_rows(left: Sequence[Key], right: Sequence[Key]) -> list[list[int]]:
    """An inner join: for each key on the left, the positions of the equal keys on the right.

    `rows_by_key` makes the index. A key that holds a blank, None, matches nothing.

    >>> matching_rows([("US",), ("FR",), ("JP",)], [("JP",), ("US",)])
    [[1], [], [0]]
    """
    index = rows_by_key(right)
    return [[] if None in key else index.get(key, []) for key in left]


def summarize_groups(
    keys: Sequence[Key], cells: Sequence[Cell], summary: Callable[[list[Cell]], Cell]
) -> dict[Key, Cell]:
    """For each group of `rows_by_key`, `summary` of a list of its cells that are not blank.

    A group with only blanks is left out.

    >>> summarize_groups([("US",), ("JP",), ("US",)], [10, None, 20], max)
    {('US',): 20}
    """
    groups = {key: present(cells[row] for row in rows) for key, rows in rows_by_key(keys).items()}
    return {key: summary(values) for key, values in groups.items() if values}
