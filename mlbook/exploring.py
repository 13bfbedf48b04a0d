"""The work behind a Table's later methods. Each checks its input, and gives rows or columns."""

from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import Protocol

from mlbook.algorithms.ch02_preprocessing import shuffled
from mlbook.algorithms.ch09_joins import matching_rows, rows_by_key, summarize_groups
from mlbook.rng import Random
from mlbook.stats import correlation, deviation, mean, quantile
from mlbook.support.cells import Cell, Kind, kind_of, present
from mlbook.support.errors import ColumnError, DataError, SettingError
from mlbook.support.hints import our_way
from mlbook.support.limits import check_generated
from mlbook.support.progress import track
from mlbook.support.settings import check_flag, check_function, check_whole

Summary = tuple[str, Callable[[list[Cell]], Cell]]
QUARTILES = {"min": 0.0, "25%": 0.25, "50%": 0.5, "75%": 0.75, "max": 1.0}


class Source(Protocol):
    """What is read of a Table."""

    @property
    def names(self) -> list[str]: ...
    def __len__(self) -> int: ...
    def cells(self, name: str, kind: Kind | None = None) -> tuple[Cell, ...]: ...
    def tuples(self, names: list[str]) -> list[tuple[Cell, ...]]: ...


def check_brackets(key: object) -> None:
    """Require a column's name or a list of names, and not what pandas takes for rows."""
    items = key.tolist() if hasattr(key, "tolist") else key
    items = items if isinstance(items, list) else [items]
    if not all(isinstance(item, str) for item in items):
        way = our_way("mask" if isinstance(items[0], bool) else "iloc")
        raise ColumnError(f'brackets choose columns, as in table[["a", "b"]]; for rows, {way}')


def sorted_rows(table: Source, by: list[str], ascending: bool) -> list[int]:
    """The positions in order. Equal rows keep their order, and blanks go last either way."""
    check_flag("ascending", ascending)
    rows = list(range(len(table)))
    for cells in map(table.cells, reversed(by)):
        known = [row for row in rows if cells[row] is not None]
        blanks = [row for row in rows if cells[row] is None]
        rows = sorted(known, key=cells.__getitem__, reverse=not ascending) + blanks
    return rows


def sampled_rows(table: Source, n: int, seed: int) -> list[int]:
    """The first n positions of a shuffle."""
    check_whole("n", n, least=0, most=len(table))
    return shuffled(range(len(table)), Random(seed))[:n]


def counts_of(table: Source, names: list[str]) -> dict[str, list[Cell]]:
    """The columns of a table of the different values and their counts, the commonest first."""
    counts = Counter(table.tuples(names)).most_common()
    columns = {name: [key[j] for key, _ in counts] for j, name in enumerate(names)}
    return columns | {_unused("count", names): [count for _, count in counts]}


def correlations_of(table: Source) -> dict[str, Sequence[Cell]]:
    """The columns of a table with a row and a column for each numeric column."""
    names = [name for name in table.names if kind_of(table.cells(name)) == "number"]
    if not names:
        raise DataError("a correlation needs columns of numbers; encode text with Dummy")
    check_generated(len(names), len(names), "corr", "select fewer columns")
    pairs = list(combinations_with_replacement(names, 2))
    r = {}
    for a, b in track(pairs, len(pairs), "Correlations"):
        r[a, b] = r[b, a] = correlation(table.cells(a), table.cells(b))
    return {_unused("column", names): names} | {a: [r[a, b] for b in names] for a in names}


def _unused(name: str, taken: Container[str]) -> str:
    return _unused(name + "_", taken) if name in taken else name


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
