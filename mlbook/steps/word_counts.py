"""Chapter 19: turning text into numbers by counting its words.

A model needs columns of numbers. So we choose a vocabulary, the commonest words of the training
texts, and give each word a column that counts it. The order of the words is lost, which is why
what remains of a text is called a bag of words.

>>> x = Table.from_columns({"note": ["Tea, more tea!", "More jam", None]})
>>> WordCounts("note").fit(x).transform(x)
note:jam  note:more  note:tea
       0          1         2
       1          1         0
       0          0         0
(3 rows, 3 columns)
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from unicodedata import normalize

from mlbook.base import Fitted, Unfitted
from mlbook.shortcuts.counts import count_columns
from mlbook.support.cells import Label
from mlbook.support.display import counted, show
from mlbook.support.errors import DataError, SettingError
from mlbook.support.inputs import check_new_names, check_training_table, columns_of
from mlbook.support.limits import check_generated
from mlbook.support.settings import check_whole
from mlbook.table import Table

# \w leaves out the vowel signs of Hindi and the other Indian scripts, so we add them.
WORD = re.compile(r"[\w\u0900-\u0963\u0970-\u0dff]{2,}")
# The scripts that put no spaces between words: Thai, Lao, Japanese kana and Chinese characters.
UNSPACED = re.compile(r"[\u0e01-\u0eff\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff]+")


def character_pairs(run: str) -> list[str]:
    """Every two neighbouring characters, in order. A lone character is kept as it is.

    >>> character_pairs("東京都"), character_pairs("猫")
    (['東京', '京都'], ['猫'])
    """
    return [run[i : i + 2] for i in range(len(run) - 1)] or [run]


def words_of(text: str) -> list[str]:
    """The text's words in lower case, in order, and then the pairs of any text without spaces.

    `UNSPACED.findall` gives the runs of text without spaces, and each counts as its
    `character_pairs`. `WORD.findall` gives the words of what is left when a space takes the place
    of each such run: two or more letters or digits together.

    >>> words_of("I said: Tea for 20 in 東京都!")
    ['said', 'tea', 'for', '20', 'in', '東京', '京都']
    """
    words = WORD.findall(UNSPACED.sub(" ", text).lower())
    for run in UNSPACED.findall(text):
        words += character_pairs(run)
    return words


def commonest_words(documents: Iterable[Sequence[str]], max_words: int) -> list[str]:
    """The vocabulary: the `max_words` words that occur most often in all, in sorted order.

    Each document is a list of words. A tie for the last place goes to the word that sorts first.

    >>> commonest_words([["tea", "tea", "more"], ["jam"]], max_words=2)
    ['jam', 'tea']
    """
    totals = Counter(chain.from_iterable(documents))
    commonest_first = sorted(sorted(totals), key=lambda word: -totals[word])
    return sorted(commonest_first[:max_words])


def documents_of(x: Table, column: str) -> list[list[str]]:
    """Each row's words. A blank has none. NFKC gives one form to half- and full-width letters."""
    texts = columns_of(x, {column: "text"})[column]
    return [words_of(normalize("NFKC", text or "")) for text in texts]


class WordCounts(Unfitted):
    """Replaces a text column with a column for each of its commonest words, as in "note:tea".

    No word holds a colon, so the words of several text columns, a step for each, never clash.
    """

    column: str
    max_words: int = 1000

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.column, str):
            raise SettingError("WordCounts takes one column's name; use a step for each column")
        check_whole("max_words", self.max_words)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedWordCounts":
        return self.fit_transform(x)[0]

    def fit_transform(
        self, x: Table, t: Sequence[Label] | None = None
    ) -> tuple["FittedWordCounts", Table]:
        """The fitted step and its counts for `x`, with the texts split into words only once."""
        check_training_table(x)
        documents = documents_of(x, self.column)
        if not (words := commonest_words(documents, self.max_words)):
            raise DataError(f"column {self.column!r} has no word of two or more letters; drop it")
        fitted = FittedWordCounts(self.column, tuple(words))
        return fitted, fitted.with_counts(x, documents)


class FittedWordCounts(Fitted):
    """The vocabulary. Any other word is ignored."""

    column: str
    words: tuple[str, ...]

    def transform(self, x: Table) -> Table:
        return self.with_counts(x, documents_of(x, self.column))

    def with_counts(self, x: Table, documents: Iterable[Sequence[str]]) -> Table:
        """`x` without the text, and with the counts of these documents at its end."""
        check_generated(len(self.words), len(x), "WordCounts", "lower max_words, or use fewer rows")
        names = [f"{self.column}:{word}" for word in self.words]
        check_new_names(x, ((name, "the count of a word") for name in names))
        counts = count_columns([Counter(words) for words in documents], self.words)
        return x.drop(self.column).with_typed(dict(zip(names, counts.values(), strict=True)))

    def describe(self) -> str:
        words = counted(len(self.words), "commonest word")
        return f"Count each of the {words} of {show(self.column)}, in a column of its own."
