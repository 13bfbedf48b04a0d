"""Chapter 9: squares and products as new columns, as a step.

>>> x = Table.from_columns({"a": [2], "b": [3]})
>>> PolynomialFeatures().fit(x).transform(x)
a  b  a^2  a b  b^2
2  3    4    6    9
(1 row, 5 columns)
"""

from collections import Counter
from math import comb

from mlbook.algorithms.ch09_features import multiply, terms_of
from mlbook.base import Fitted, Unfitted, setting
from mlbook.support.cells import Labels
from mlbook.support.inputs import ColumnNames, check_new_names, chosen_columns, numeric_columns
from mlbook.support.limits import check_generated
from mlbook.support.settings import check_whole
from mlbook.table import Table

FIX = "name fewer columns, or lower the degree"


class PolynomialFeatures(Unfitted):
    """Adds products of the columns, by default every numeric one, at the end of the table."""

    columns: ColumnNames = None
    degree: int = setting(check_whole, default=2, most=30)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedPolynomialFeatures":
        names = list(numeric_columns(x, chosen_columns(x, self.columns, "number")))
        check_generated(
            comb(len(names) + self.degree, self.degree) - 1, len(x), "PolynomialFeatures", FIX
        )
        return FittedPolynomialFeatures(tuple(names), tuple(terms_of(names, self.degree)))


class FittedPolynomialFeatures(Fitted):
    """The columns, and which of them each new column multiplies."""

    names: tuple[str, ...]
    terms: tuple[tuple[str, ...], ...]

    def transform(self, x: Table) -> Table:
        columns = numeric_columns(x, self.names)
        check_generated(len(self.terms), len(x), "PolynomialFeatures", FIX)
        named = list(zip(self.new_names(), self.terms, strict=True))
        check_new_names(x, ((name, f"the product of {term}") for name, term in named))
        return x.with_columns({name: multiply([columns[n] for n in term]) for name, term in named})

    def new_names(self) -> list[str]:
        """The name of each term's column, such as "a^2 b" for ("a", "a", "b")."""
        powers = [Counter(term).items() for term in self.terms]
        return [" ".join(name if n == 1 else f"{name}^{n}" for name, n in each) for each in powers]

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_products(self)
