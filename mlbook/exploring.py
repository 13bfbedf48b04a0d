"""The work behind a Table's later methods. Each checks its input, and gives rows or columns."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from mlbook.algorithms.ch09_joins import matching_rows, rows_by_key, summarize_groups
from mlbook.stats import deviation, mean, quantile
from mlbook.support.cells import Cell, Kind, kind_of, present
from mlbook.support.errors import DataError, SettingError
from mlbook.support.limits import check_generated
from mlbook.support.settings import check_function

Summary = tuple[str, Callable[[list[Cell]], Cell]]
QUARTILES = {"min": 0.0, "25%": 0.25, "50%": 0.5, "75%": 0.75, "max": 1.0}


class Source(Protocol):
    """What is read of a Table."""

    @property
    def names(self) -> list[str]: ...
    def cells(self, name: str, kind: Kind | None = None) -> tuple[Cell, ...]: ...
    def tuples(self, names: list[str]) -> list[tuple[Cell, ...]]: ...


def joined_rows(left: Source, right: Source, key: list[str]) -> tuple[list[int], list[int]]:
    """For each row of the join, its position in the left table, and in the right."""
    for name in key:
        right.cells(name, kind_of(left.cells(name)))  # a number would silently never equal a text
    added = [name for name in right.names if name not in key]
    for name in filter(set(left.names).__contains__, added):
        raise DataError(f"both tables have a column {name!r}; drop it from one, or join on it")
    matches = matching_rows(left.tuples(key), right.tuples(key))
    width = len(left.names) + len(added)
    check_generated(width, sum(map(len, matches)), "join", "join on a more specific key")
    return [i for i, js in enumerate(matches) for _ in js], [j for js in matches for j in js]


def summaries_of(
    table: Source, by: list[str], summaries: Mapping[str, Summary]
) -> dict[str, list[Cell]]:
    """The columns of a table with one row a group: its key, and then each summary."""
    keys = table.tuples(by)
    groups = rows_by_key(keys)
    columns = {name: [key[j] for key in groups] for j, name in enumerate(by)}
    for name, summary in summaries.items():
        if name in by or not isinstance(summary, tuple) or len(summary) != 2:
            raise SettingError(f"write the summary {name!r} as new_name=(column, function)")
        cells, function = table.cells(summary[0]), summary[1]
        check_function(f"the summary {name!r}", function, "mean")
        values = summarize_groups(keys, keys if function is len else cells, function)
        columns[name] = [values.get(key) for key in groups]
    return columns


def describe_cells(cells: Sequence[Cell]) -> dict[str, Cell]:
    """The usual summaries of a column. The deviation divides by n - 1, as a spreadsheet's does."""
    values = sorted(present(cells))
    found: dict[str, Cell] = {"kind": kind_of(values), "blanks": len(cells) - len(values)}
    found["distinct"] = len(set(values))
    if found["kind"] == "number":
        found["mean"] = mean(values)
        found["deviation"] = deviation(values, ddof=1) if len(values) > 1 else None
        found |= {title: quantile(values, q) for title, q in QUARTILES.items()}
    return found
