"""Chapter 9: joining two tables, and summarising one.

Joining and grouping are the same idea: first list the rows that share each key, then look keys
up in that index instead of comparing every row with every other.

>>> from mlbook.stats import mean
>>> cars = Table.from_columns({"origin": ["US", "JP", "US"], "mpg": [10, 30, 20]})
>>> cars.summarize("origin", mean_mpg=("mpg", mean))
origin  mean_mpg
US            15
JP            30
(2 rows, 2 columns)
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from mlbook.stats import deviation, mean, quantile
from mlbook.support.cells import Cell, present
from mlbook.support.errors import DataError, SettingError
from mlbook.support.limits import check_generated
from mlbook.support.settings import check_function
from mlbook.table import Table

Key = tuple[Cell, ...]


def keys(table: Table, by: Sequence[str]) -> list[Key]:
    """Each row's values in the columns `by`."""
    return list(zip(*map(table.cells, by), strict=True)) if by else [()] * len(table)


def rows_by_key(table: Table, by: Sequence[str]) -> dict[Key, list[int]]:
    """The positions of the rows that have each of the `keys`, with keys in the order first seen.

    >>> rows_by_key(Table.from_columns({"origin": ["US", "JP", "US"]}), ["origin"])
    {('US',): [0, 2], ('JP',): [1]}
    """
    groups = defaultdict(list)
    for row, key in enumerate(keys(table, by)):
        groups[key].append(row)
    return dict(groups)


def inner_join(left: Table, right: Table, on: Sequence[str]) -> Table:
    """Every pair of rows with equal keys, in the left table's order. A blank matches nothing."""
    for name in on:
        right.cells(name, left.kind(name))  # a number would silently never equal a text
    added = right.drop(on)
    for name in added.names:
        if name in left:
            raise DataError(f"both tables have a column {name!r}; drop it from one, or join on it")
    index = {key: rows for key, rows in rows_by_key(right, on).items() if None not in key}
    matches = [index.get(key, []) for key in keys(left, on)]
    width = len(left.names) + len(added.names)
    check_generated(width, sum(map(len, matches)), "join", "join on a more specific key")
    added = added.take(row for rows in matches for row in rows)
    joined = left.take(row for row, rows in enumerate(matches) for _ in rows)
    return joined.with_columns({name: added.cells(name) for name in added.names})


def summarize_groups(
    table: Table,
    by: Sequence[str],
    summaries: Mapping[str, tuple[str, Callable[[list[Cell]], Cell]]],
) -> Table:
    """A row for each group. A summary sees no blanks, and is blank for a group with no values."""
    groups = rows_by_key(table, by).values()
    result = table.select(by).take(rows[0] for rows in groups)
    for name, summary in summaries.items():
        if name in by or not isinstance(summary, tuple) or len(summary) != 2:
            raise SettingError(f"write the summary {name!r} as new_name=(column, function)")
        cells, function = table.cells(summary[0]), summary[1]
        check_function(f"the summary {name!r}", function, "mean")
        values = [present(cells[row] for row in rows) for rows in groups]
        result = result.with_columns({name: [function(v) if v else None for v in values]})
    return result


def describe_columns(table: Table) -> Table:
    """A row for each column. The deviation divides by n - 1, as a spreadsheet's does."""
    quartiles = {"min": 0.0, "25%": 0.25, "50%": 0.5, "75%": 0.75, "max": 1.0}
    rows = []
    for name in table.names:
        values = present(table.cells(name))
        row: dict[str, Cell] = {"column": name, "kind": table.kind(name)}
        row |= {"blanks": len(table) - len(values), "distinct": len(set(values))}
        if row["kind"] == "number":
            values.sort()
            row["mean"] = mean(values)
            row["deviation"] = deviation(values, ddof=1) if len(values) > 1 else None
            row |= {title: quantile(values, q) for title, q in quartiles.items()}
        rows.append(row)
    return Table.from_rows(rows)
