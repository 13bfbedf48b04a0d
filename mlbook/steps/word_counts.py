"""algorithms/ch19_words.py as a step.

>>> x = Table.from_columns({"note": ["Tea, more tea!", "More jam", None]})
>>> WordCounts("note").fit(x).transform(x)
note:jam  note:more  note:tea
       0          1         2
       1          1         0
       0          0         0
(3 rows, 3 columns)
"""

from collections.abc import Sequence
from typing import Any

from mlbook import fast
from mlbook.algorithms.ch19_words import commonest_words, count_words, words_of
from mlbook.base import FittedParser, Unfitted, setting
from mlbook.fast import counts
from mlbook.support.cells import Labels
from mlbook.support.errors import DataError
from mlbook.support.inputs import check_new_names, check_training_table, columns_of
from mlbook.support.limits import check_generated
from mlbook.support.settings import check_one_name, check_whole
from mlbook.table import Table


def _documents(x: Table, column: str) -> list[list[str]]:
    """Each row's words. A blank has none."""
    return [words_of(text or "") for text in columns_of(x, {column: "text"})[column]]


class WordCounts(Unfitted):
    """Replaces a text column with a column for each of its commonest words, as in "note:tea".

    No word holds a colon, so the words of several text columns, a step for each, never clash.
    """

    column: str = setting(check_one_name)
    max_words: int = setting(check_whole, default=1000)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedWordCounts":
        return self.fit_transform(x)[0]

    def fit_transform(self, x: Table, t: Labels | None = None) -> tuple["FittedWordCounts", Table]:
        """The fitted step and its counts for `x`, with the texts split into words only once."""
        check_training_table(x)
        documents = _documents(x, self.column)
        if not (words := commonest_words(documents, self.max_words)):
            raise DataError(f"column {self.column!r} has no word of two or more letters; drop it")
        fitted = FittedWordCounts(self.column, tuple(words))
        return fitted, fitted.with_counts(x, documents)


class FittedWordCounts(FittedParser):
    """The vocabulary. Any other word is ignored."""

    column: str
    words: tuple[str, ...]

    def transform(self, x: Table) -> Table:
        return self.with_counts(x, _documents(x, self.column))

    def with_counts(self, x: Table, documents: Sequence[Sequence[str]]) -> Table:
        """`x` without the text, and with the counts of these documents at its end."""
        check_generated(len(self.words), len(x), "WordCounts", "lower max_words, or use fewer rows")
        names = [f"{self.column}:{word}" for word in self.words]
        check_new_names(x, ((name, "the count of a word") for name in names))
        count: Any = counts.count_words if fast.wanted(len(x) * len(names)) else count_words
        columns = count(documents, self.words).values()
        return x.drop(self.column).with_typed(dict(zip(names, columns, strict=True)))

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_word_counts(self)
