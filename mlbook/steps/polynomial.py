"""Chapter 9: squares and products as new columns.

A linear model can draw only straight lines through its columns. Give it a column's square and it
can bend; give it the product of two, and the effect of one can depend on the other.

>>> x = Table.from_columns({"a": [2], "b": [3]})
>>> PolynomialFeatures().fit(x).transform(x)
a  b  a^2  a b  b^2
2  3    4    6    9
(1 row, 5 columns)
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb, prod

from mlbook.base import Fitted, Unfitted
from mlbook.support.cells import Cell, Label
from mlbook.support.errors import some_of
from mlbook.support.inputs import ColumnNames, check_new_names, chosen_columns, numeric_columns
from mlbook.support.limits import check_generated
from mlbook.support.settings import check_whole
from mlbook.table import Table

Term = tuple[str, ...]
FIX = "name fewer columns, or lower the degree"


def terms_of(names: Sequence[str], degree: int) -> list[Term]:
    """Every choice of 2 to `degree` of the names, with repeats, as tuples: the shortest first.

    Names keep their order, within a term and from one term to the next, so there is no ("b", "a").

    >>> terms_of(["a", "b"], degree=2)
    [('a', 'a'), ('a', 'b'), ('b', 'b')]
    """
    return [term for d in range(2, degree + 1) for term in combinations_with_replacement(names, d)]


def term_name(term: Term) -> str:
    """The name of a product's column.

    >>> term_name(("a", "a", "b"))
    'a^2 b'
    """
    return " ".join(name if n == 1 else f"{name}^{n}" for name, n in Counter(term).items())


def multiply(columns: Sequence[Sequence[Cell]]) -> list[Cell]:
    """The columns' product in each row, or a blank where any of them is blank.

    >>> multiply([[2, None], [3, 4]])
    [6, None]
    """
    return [None if None in row else prod(row) for row in zip(*columns, strict=True)]


class PolynomialFeatures(Unfitted):
    """Adds products of the columns, by default every numeric one, at the end of the table."""

    columns: ColumnNames = None
    degree: int = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("degree", self.degree, most=30)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedPolynomialFeatures":
        names = list(numeric_columns(x, chosen_columns(x, self.columns, "number")))
        check_generated(
            comb(len(names) + self.degree, self.degree) - 1, len(x), "PolynomialFeatures", FIX
        )
        return FittedPolynomialFeatures(tuple(names), tuple(terms_of(names, self.degree)))


class FittedPolynomialFeatures(Fitted):
    """The columns, and which of them each new column multiplies."""

    names: tuple[str, ...]
    terms: tuple[Term, ...]

    def transform(self, x: Table) -> Table:
        columns = numeric_columns(x, self.names)
        check_generated(len(self.terms), len(x), "PolynomialFeatures", FIX)
        named = [(term_name(term), term) for term in self.terms]
        check_new_names(x, ((name, f"the product of {term}") for name, term in named))
        return x.with_columns({name: multiply([columns[n] for n in term]) for name, term in named})

    def describe(self) -> str:
        return f"Add these products: {some_of(map(term_name, self.terms))}."
