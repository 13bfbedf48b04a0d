"""Matching a column's name, or a category, that someone may have typed a little differently."""

from collections.abc import Collection
from unicodedata import normalize

from mlbook.files.csv_writer import unguarded
from mlbook.support.errors import no_such_column


def match_column(name: str, names: Collection[str], where: str = "the table") -> str:
    """The name itself if it is one of `names`, or else the only one that is `folded` the same."""
    if name in names:
        return name
    matches = [known for known in names if folded(known) == folded(str(name))]
    if len(matches) != 1:
        raise no_such_column(name, filter(None, names), where)
    return matches[0]


def folded(text: str) -> str:
    """The text without differences of letter case, character width, spacing or `guarded` signs.

    >>> folded(" New\\xa0 York"), folded("\\uff2d")
    ('new york', 'm')
    """
    return " ".join(normalize("NFKC", unguarded(text)).casefold().split())
