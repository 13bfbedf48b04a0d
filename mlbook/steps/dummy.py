"""Chapter 8: turning categories into numbers, as a step.

>>> x = Table.from_columns({"Embarked": ["S", "C", "Q"]})
>>> Dummy("Embarked").fit(x).transform(x)
Embarked_Q  Embarked_S
         0           1
         0           0
         1           0
(3 rows, 2 columns)
"""

from collections import Counter

from mlbook.algorithms.ch08_preparing import categories_of, dummies
from mlbook.base import Fitted, Unfitted, setting
from mlbook.support import inputs
from mlbook.support.cells import Cell, Kind, Labels
from mlbook.support.limits import check_generated
from mlbook.support.settings import check_flag, check_whole
from mlbook.table import Table


class Dummy(Unfitted):
    """Replaces columns, by default every text column, with dummies at the end of the table.

    With `max_categories`, only that many of the commonest categories count. Any other category,
    like one that training never saw, gets zeros. Where that leaves some out, the first category
    keeps its dummy, so that it does not look like them.
    """

    columns: inputs.ColumnNames = None
    drop_first: bool = setting(check_flag, default=True)
    max_categories: int | None = setting(check_whole, default=None)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedDummy":
        categories = {}
        for name in inputs.chosen_columns(x, self.columns, "text"):
            inputs.check_filled(name, x.cells(name), "MostFrequent")
            counts = Counter(x.cells(name))
            common = [category for category, _ in counts.most_common(self.max_categories)]
            zeros_are_free = len(common) == len(counts)  # otherwise they stand for the rare ones
            categories[name] = tuple(categories_of(common, self.drop_first and zeros_are_free))
        fitted = FittedDummy({name: x.kind(name) for name in categories}, categories)
        fitted.check_room(x)
        return fitted


class FittedDummy(Fitted):
    """The categories of each column that get a dummy."""

    kinds: dict[str, Kind]
    categories: dict[str, tuple[Cell, ...]]

    def transform(self, x: Table) -> Table:
        columns = inputs.filled_columns(x, self.kinds)
        self.check_room(x)
        new = {}
        for name, cells in columns.items():
            made = dummies(cells, self.categories[name])
            for category in self.categories[name]:  # `pop` frees each list once it is copied
                new[dummy_name(name, category)] = tuple(made.pop(category))
        return x.drop(columns).with_typed(new)

    def check_room(self, x: Table) -> None:
        """Refuse dummies that are too many, or whose names are taken."""
        pairs = [(name, c) for name, categories in self.categories.items() for c in categories]
        fix = "drop the columns that hold IDs or free text, or set max_categories"
        check_generated(len(pairs), len(x), "Dummy", fix)
        made = ((dummy_name(name, c), f"the dummy for {c!r} in {name!r}") for name, c in pairs)
        inputs.check_new_names(x.drop(self.categories), made)

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_dummy(self)


def dummy_name(column: str, category: Cell) -> str:
    """The name of one dummy. The numbers 3 and 3.0 are one category, with one name."""
    whole = isinstance(category, float) and category.is_integer()
    return f"{column}_{int(category) if whole else category}"
