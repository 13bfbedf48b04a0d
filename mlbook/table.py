"""Chapter 2: a table of named columns, and a view of one of its rows.

A Table never changes. Every method that would change it returns a new Table, which shares the
untouched columns with the old one, so that costs almost nothing.

>>> table = Table.from_columns({"Sex": ["male", "female"], "Age": [22, None]})
>>> table
Sex     Age
male     22
female
(2 rows, 2 columns)
>>> table.rows[0].number("Age"), table.rows[1].missing("Age")
(22, True)
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, Any, overload

from mlbook.algorithms.ch02_preprocessing import count_blanks
from mlbook.exploring import Exploring
from mlbook.support.cells import Cell, Kind, as_list, kind_of, typed_column
from mlbook.support.display import align, counted
from mlbook.support.errors import BlankError, DataError, no_such_column
from mlbook.support.hints import HintingList, check_brackets, hinting, no_assignment, no_attribute
from mlbook.support.settings import check_function, check_whole


class Row(Mapping[str, Cell]):
    """One row of a Table, to read as a dict is read. It holds no cells, only its position."""

    __slots__ = ("index", "table")

    def __init__(self, table: Table, index: int) -> None:
        self.table = table
        self.index = index

    def __getitem__(self, name: str) -> Cell:
        return self.table.cells(name)[self.index]

    def missing(self, name: str) -> bool:
        """Whether this cell is blank."""
        return self[name] is None

    def number(self, name: str) -> float:
        """This cell, which must be a number."""
        value: float = self._value(name, "number")
        return value

    def text(self, name: str) -> str:
        """This cell, which must be text."""
        return str(self._value(name, "text"))

    def _value(self, name: str, kind: Kind) -> Cell:
        if self.missing(name):
            raise BlankError(
                f"column {name!r} is blank in row {self.index + 1}; ask row.missing({name!r}) first"
            )
        return self.table.cells(name, kind)[self.index]

    def as_dict(self) -> dict[str, Cell]:
        """A copy of every cell, by column name."""
        return dict(self)

    def __iter__(self) -> Iterator[str]:
        return iter(self.table.names)

    def __len__(self) -> int:
        return len(self.table.names)

    def __repr__(self) -> str:
        return f"Row({dict(self)})"


class Table(Exploring):
    """Columns of equal length. Make one with `load`, `from_columns` or `from_rows`."""

    def __init__(self, columns: dict[str, tuple[Cell, ...]], length: int) -> None:
        self._columns = columns
        self._length = length

    @staticmethod
    def load(path: str | PathLike[str], **options: Any) -> Table:
        """Read a CSV file. docs/reading-files.md has the options."""
        from mlbook.files.columns import read_columns

        return Table.of_typed(read_columns(path, **options).columns)

    def __len__(self) -> int:
        return self._length

    @property
    def names(self) -> list[str]:
        """The column names, in order."""
        return list(self._columns)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        """The rows, in order."""
        return tuple(Row(self, index) for index in range(len(self)))

    def cells(self, name: str, kind: Kind | None = None) -> tuple[Cell, ...]:
        """One column, not copied. With `kind`, a column of the other kind is an error."""
        try:
            cells = self._columns[name]
        except (KeyError, TypeError):
            raise no_such_column(name, self._columns) from None
        if kind and kind != "blank" and kind_of(cells) not in (kind, "blank"):
            raise DataError(f"column {name!r} {_WRONG_KIND[kind]}")
        return cells

    def column(self, name: str) -> list[Cell]:
        """A copy of one column's cells, with None for a blank."""
        return list(self.cells(name))

    def count_missing(self) -> dict[str, int]:
        """The number of blanks in each column."""
        return count_blanks(self._columns)

    def select(self, names: str | Iterable[str]) -> Table:
        """Only these columns, in this order."""
        return Table({name: self.cells(name) for name in as_list(names)}, len(self))

    def drop(self, names: str | Iterable[str]) -> Table:
        """Every column but these."""
        dropped = self.select(names)
        return self.select([name for name in self._columns if name not in dropped])

    def take(self, indexes: Iterable[int]) -> Table:
        """The rows at these positions, in this order."""
        rows = list(indexes)
        if rows and str(rows[0]) in ("True", "False"):
            raise DataError("take needs positions, not True and False; use filter(lambda row: ...)")
        try:
            taken = {name: tuple([c[i] for i in rows]) for name, c in self._columns.items()}
        except (IndexError, TypeError):
            raise DataError(f"take needs positions from 0 to {len(self) - 1}") from None
        return Table(taken, len(rows))

    def filter(self, keep: Callable[[Row], bool]) -> Table:
        """The rows for which `keep(row)` is true."""
        check_function("filter's argument", keep, "lambda row: row['Age'] > 20")
        return self.take(row.index for row in self.rows if keep(row))

    # That is all that chapter 2 needs. The rest is for later chapters, and for your own work.

    @staticmethod
    def from_columns(columns: Mapping[str, Iterable[Cell]]) -> Table:
        """A table from each column's name and values."""
        if not hasattr(columns, "items"):
            raise DataError("from_columns needs a mapping such as {'Age': [22, 38]}")
        typed = {name: typed_column(name, values) for name, values in columns.items()}
        if len(typed) < len(columns.keys()):  # a DataFrame allows that
            raise DataError("two columns have the same name; give each its own")
        return Table.of_typed(typed)

    @staticmethod
    def from_rows(rows: Iterable[Mapping[str, Cell]]) -> Table:
        """A table from one mapping a row. A name that a row leaves out is a blank there."""
        rows = list(rows)
        if not all(isinstance(row, Mapping) for row in rows):
            raise DataError("from_rows needs a list of mappings such as [{'Age': 22}]")
        names = dict.fromkeys(name for row in rows for name in row)
        return Table({}, len(rows)).with_columns({n: [row.get(n) for row in rows] for n in names})

    def save(self, path: str | PathLike[str]) -> None:
        """Write a CSV file, in UTF-8. Text that a spreadsheet would run gets an apostrophe."""
        from mlbook.files.csv_writer import write_csv

        write_csv(path, self._columns)

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows, and of columns."""
        return len(self), len(self._columns)

    def head(self, rows: int = 5) -> Table:
        """The first few rows."""
        check_whole("rows", rows, least=0)
        return self.take(range(len(self))[:rows])

    def kind(self, name: str) -> Kind:
        """Whether a column holds "number", "text" or nothing but "blank"."""
        return kind_of(self.cells(name))

    def tuples(self, names: str | Iterable[str]) -> list[tuple[Cell, ...]]:
        """Each row's cells in these columns."""
        columns = [self.cells(name) for name in as_list(names)]
        return list(zip(*columns, strict=True)) if columns else [()] * len(self)

    def with_columns(self, columns: Mapping[str, Iterable[Cell]]) -> Table:
        """These columns too. One with an old name takes its place; a new one goes at the end."""
        return self.with_typed({name: typed_column(name, v) for name, v in columns.items()})

    @staticmethod
    def of_typed(columns: dict[str, tuple[Cell, ...]]) -> Table:
        """A table of columns that are known to pass `typed_column`, which saves checking them."""
        return Table({}, len(next(iter(columns.values()), ()))).with_typed(columns)

    def with_typed(self, columns: dict[str, tuple[Cell, ...]]) -> Table:
        """`with_columns`, for columns that are known to pass `typed_column`."""
        for name, cells in columns.items():
            if not isinstance(name, str):
                raise DataError(f"a column's name must be text, not {name!r}")
            if len(cells) != len(self):
                raise DataError(f"column {name!r} has {len(cells)} values for {len(self)} rows")
        return Table(self._columns | columns, len(self))

    @overload
    def __getitem__(self, key: str) -> list[Cell]: ...
    @overload
    def __getitem__(self, key: list[str]) -> Table: ...
    def __getitem__(self, key: str | list[str]) -> list[Cell] | Table:
        """`table["Age"]` is a column, and `table[["Age", "Sex"]]` a table."""
        check_brackets(key)
        return HintingList(self.cells(key)) if isinstance(key, str) else self.select(key)

    if not TYPE_CHECKING:  # these only turn a pandas habit into an error that names our way
        __getattr__, __setitem__ = no_attribute, no_assignment
        drop = hinting(drop)

    __iter__ = None  # a loop says which it means: `table.rows` or `table.names`

    def __contains__(self, name: object) -> bool:
        return name in self._columns

    def __eq__(self, other: Any) -> bool:
        same_names = isinstance(other, Table) and self.names == other.names
        return same_names and len(self) == len(other) and self._columns == other._columns

    def __repr__(self) -> str:
        more = "...\n" if len(self) > 10 else ""
        size = f"{counted(len(self), 'row')}, {counted(len(self.names), 'column')}"
        return f"{align(self.names, self.head(10).tuples(self.names))}\n{more}({size})"

    def _repr_html_(self) -> str:
        from mlbook.words import html

        return html.table_html(self)


_WRONG_KIND = {
    "number": "holds text where numbers are needed; correct it, or encode it with Dummy",
    "text": "holds numbers where text is needed; give it as text (Table.load has text=[...])",
}
