"""The methods of a Table that explore it: sorting, counting, correlating, joining, summarising."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from itertools import combinations_with_replacement
from typing import Any, TypeVar

from mlbook.algorithms.ch09_joins import matching_rows, rows_by_key, summarize_groups
from mlbook.rng import Random
from mlbook.stats import correlation, deviation, mean, quantile
from mlbook.support.cells import Cell, as_list, kind_of, present
from mlbook.support.errors import DataError, SettingError
from mlbook.support.hints import hinting
from mlbook.support.limits import check_generated
from mlbook.support.progress import track
from mlbook.support.settings import check_flag, check_function, check_whole

T = TypeVar("T", bound=Any)  # a Table
Summary = tuple[str, Callable[[list[Cell]], Cell]]
QUARTILES = {"min": 0.0, "25%": 0.25, "50%": 0.5, "75%": 0.75, "max": 1.0}


class Exploring:
    """Table inherits these."""

    @hinting
    def sort_values(self: T, by: str | Sequence[str], ascending: bool = True) -> T:
        """The rows in order of these columns. Equal rows keep their order, and blanks go last."""
        check_flag("ascending", ascending)
        rows = list(range(len(self)))
        for cells in map(self.cells, reversed(as_list(by))):
            known = [row for row in rows if cells[row] is not None]
            blanks = [row for row in rows if cells[row] is None]
            rows = sorted(known, key=cells.__getitem__, reverse=not ascending) + blanks
        return self.take(rows)

    @hinting
    def sample(self: T, n: int = 1, seed: int = 0) -> T:
        """n different rows, drawn at random."""
        check_whole("n", n, least=0, most=len(self))
        return self.take(Random(seed).shuffled(range(len(self)))[:n])

    @hinting
    def dropna(self: T, subset: str | Sequence[str] | None = None) -> T:
        """The rows with no blank in these columns, or else in any."""
        rows = self.tuples(self.names if subset is None else subset)
        return self.take(i for i, cells in enumerate(rows) if None not in cells)

    @hinting
    def value_counts(self: T, subset: str | Sequence[str]) -> T:
        """How many rows have each value of these columns, the commonest first. Blanks count too."""
        names = as_list(subset)
        counts = Counter(self.tuples(names)).most_common()
        columns = {name: [key[j] for key, _ in counts] for j, name in enumerate(names)}
        return self.from_columns(columns | {_unused("count", names): [n for _, n in counts]})

    @hinting
    def corr(self: T) -> T:
        """Chapter 7: the correlation of each two numeric columns, over the rows that have both."""
        names = [name for name in self.names if self.kind(name) == "number"]
        if not names:
            raise DataError("a correlation needs columns of numbers; encode text with Dummy")
        check_generated(len(names), len(names), "corr", "select fewer columns")
        pairs, r = list(combinations_with_replacement(names, 2)), {}
        for a, b in track(pairs, len(pairs), "Correlations"):
            r[a, b] = r[b, a] = correlation(self.cells(a), self.cells(b))
        columns = {a: [r[a, b] for b in names] for a in names}
        return self.from_columns({_unused("column", names): names} | columns)

    def join(self: T, other: T, on: str | Sequence[str]) -> T:
        """Chapter 9: each row beside every row of `other` that has the same key."""
        key = as_list(on)
        for name in key:
            other.cells(name, self.kind(name))  # a number would silently never equal a text
        added = other.drop(key)
        if shared := [name for name in added.names if name in self]:
            raise DataError(
                f"both tables have a column {shared[0]!r}; drop it from one, or join on it"
            )
        matches = matching_rows(self.tuples(key), other.tuples(key))
        width = len(self.names) + len(added.names)
        check_generated(width, sum(map(len, matches)), "join", "join on a more specific key")
        left = self.take(i for i, js in enumerate(matches) for _ in js)
        return left.with_typed(added.take(j for js in matches for j in js)._columns)

    def summarize(self: T, by: str | Sequence[str], **summaries: Summary) -> T:
        """Chapter 9: one row a group, as in `summarize("origin", mean_mpg=("mpg", mean))`.

        A function is given the group's cells without the blanks, but `len` counts every row.
        """
        keys = self.tuples(names := as_list(by))
        groups = rows_by_key(keys)
        columns = {name: [key[j] for key in groups] for j, name in enumerate(names)}
        for name, summary in summaries.items():
            if name in names or not isinstance(summary, tuple) or len(summary) != 2:
                raise SettingError(f"write the summary {name!r} as new_name=(column, function)")
            cells, function = self.cells(summary[0]), summary[1]
            check_function(f"the summary {name!r}", function, "mean")
            values = summarize_groups(keys, keys if function is len else cells, function)
            columns[name] = [values.get(key) for key in groups]
        return self.from_columns(columns)

    def describe(self: T) -> T:
        """One row a column, with its blanks, mean, quartiles, and deviation by n - 1."""
        return self.from_rows(_described(name, self.cells(name)) for name in self.names)


def _described(name: str, cells: Sequence[Cell]) -> dict[str, Cell]:
    values = sorted(present(cells))
    found: dict[str, Cell] = {"column": name, "kind": kind_of(values)}
    found |= {"blanks": len(cells) - len(values), "distinct": len(set(values))}
    if found["kind"] == "number":
        found["mean"] = mean(values)
        found["deviation"] = deviation(values, ddof=1) if len(values) > 1 else None
        found |= {title: quantile(values, q) for title, q in QUARTILES.items()}
    return found


def _unused(name: str, taken: Container[str]) -> str:
    return _unused(name + "_", taken) if name in taken else name
