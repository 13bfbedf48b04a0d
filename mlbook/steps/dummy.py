"""Chapter 8: turning categories into numbers.

Calling the ports C, Q and S 1, 2 and 3 would tell a model that Q lies between the other two.
So each category gets a column of its own, a "dummy", which is 1 on its rows and 0 on the rest.
The first category needs none: it is where all the others are 0.

>>> x = Table.from_columns({"Embarked": ["S", "C", "Q"]})
>>> Dummy("Embarked").fit(x).transform(x)
Embarked_Q  Embarked_S
         0           1
         0           0
         1           0
(3 rows, 2 columns)
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mlbook.protocols import Fitted, Unfitted
from mlbook.support.cells import Cell, Kind, Label
from mlbook.support.display import listed, show
from mlbook.support.errors import some_of
from mlbook.support.inputs import (
    ColumnNames,
    check_filled,
    check_new_names,
    chosen_columns,
    filled_columns,
)
from mlbook.support.limits import check_generated
from mlbook.support.settings import check_flag, check_whole
from mlbook.table import Table


def categories_of(cells: Sequence[Cell], drop_first: bool) -> list[Cell]:
    """The categories that get a dummy: the distinct cells in sorted order, less the first if asked.

    >>> categories_of(["S", "C", "Q", "S"], drop_first=True)
    ['Q', 'S']
    """
    ordered = sorted(set(cells))
    return ordered[1:] if drop_first else ordered


def dummy_columns(cells: Sequence[Cell], categories: Sequence[Cell]) -> dict[Cell, list[int]]:
    """For each category, a list with 1 where the cell is that category and 0 elsewhere.

    >>> dummy_columns(["S", "C", "Q"], ["Q", "S"])
    {'Q': [0, 0, 1], 'S': [1, 0, 0]}
    """
    columns = {category: [0] * len(cells) for category in categories}
    for row, cell in enumerate(cells):
        if cell in columns:
            columns[cell][row] = 1
    return columns


@dataclass(frozen=True)
class Dummy(Unfitted):
    """Replaces columns, by default every text column, with dummies at the end of the table.

    With `max_categories`, only that many of the commonest categories count. Any other category,
    like one that training never saw, gets zeros. Where that leaves some out, the first category
    keeps its dummy, so that it does not look like them.
    """

    columns: ColumnNames = None
    drop_first: bool = True
    max_categories: int | None = None

    def __post_init__(self) -> None:
        check_flag("drop_first", self.drop_first)
        if self.max_categories is not None:
            check_whole("max_categories", self.max_categories)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedDummy":
        categories = {}
        for name in chosen_columns(x, self.columns, "text"):
            check_filled(name, x.cells(name), "MostFrequent")
            counts = Counter(x.cells(name))
            common = [category for category, _ in counts.most_common(self.max_categories)]
            zeros_are_free = len(common) == len(counts)  # otherwise they stand for the rare ones
            categories[name] = tuple(categories_of(common, self.drop_first and zeros_are_free))
        fitted = FittedDummy({name: x.kind(name) for name in categories}, categories)
        fitted.check_room(x)
        return fitted


@dataclass(frozen=True)
class FittedDummy(Fitted):
    """The categories of each column that get a dummy."""

    kinds: dict[str, Kind]
    categories: dict[str, tuple[Cell, ...]]

    def transform(self, x: Table) -> Table:
        columns = filled_columns(x, self.kinds)
        self.check_room(x)
        dummies = {}
        for name, cells in columns.items():
            made = dummy_columns(cells, self.categories[name])
            for category in self.categories[name]:  # `pop` frees each list once it is copied
                dummies[dummy_name(name, category)] = tuple(made.pop(category))
        return x.drop(columns).with_typed(dummies)

    def check_room(self, x: Table) -> None:
        """Refuse dummies that are too many, or whose names are taken."""
        pairs = [(name, c) for name, categories in self.categories.items() for c in categories]
        fix = "drop the columns that hold IDs or free text, or set max_categories"
        check_generated(len(pairs), len(x), "Dummy", fix)
        made = ((dummy_name(name, c), f"the dummy for {c!r} in {name!r}") for name, c in pairs)
        check_new_names(x.drop(self.categories), made)

    def describe(self) -> str:
        parts = [f"{show(name)} ({some_of(kept, 5)})" for name, kept in self.categories.items()]
        return f"Make a 0/1 column for each category of: {listed(parts) or 'no column'}."


def dummy_name(column: str, category: Cell) -> str:
    """The name of one dummy. The numbers 3 and 3.0 are one category, with one name."""
    whole = isinstance(category, float) and category.is_integer()
    return f"{column}_{int(category) if whole else category}"
