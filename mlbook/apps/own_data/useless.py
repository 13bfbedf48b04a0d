"""Columns that a model could only memorise, or could learn nothing from."""

import re
from collections.abc import Sequence
from shlex import quote
from unicodedata import normalize

from mlbook.files.header import YEARS
from mlbook.support.cells import Cell, kind_of, present
from mlbook.table import Table

ID_NAME = r"(?i:(^|[^a-z])(id|uuid)($|[^a-z])|^(no\.?|#|row|index|key)$)|[a-z]I[dD]$|番号"
EVERYDAY_NUMBERS = range(-200, 200)  # ages, temperatures and marks, which may come once each
FEW_BLANKS = 0.01


def useless_columns(x: Table) -> dict[str, str]:
    """Each such column, with the reason."""
    reasons = {name: why_useless(name, x.cells(name), len(x.names)) for name in x.names}
    return {name: reason for name, reason in reasons.items() if reason}


def why_useless(name: str, cells: Sequence[Cell], n_features: int) -> str | None:
    """The reason, or None if the column is fine."""
    values = present(cells)
    distinct = set(values)
    if not values:
        return "empty"
    if len(distinct) == 1:  # with more than a few blanks, it still says which rows have a value
        blanks = len(cells) - len(values)
        return "constant" if blanks <= max(len(values) > 1, FEW_BLANKS * len(cells)) else None
    if len(distinct) <= len(values) / 2:
        return None
    named_so = re.search(ID_NAME, normalize("NFKC", name))
    if kind_of(values) == "text":
        if len(distinct) <= 5:
            return None
        return "like an ID" if named_so else _why_not(name, distinct)
    if any(value % 1 for value in distinct):
        return None
    numbering = len(distinct) == len(values) and n_features > 1 and _could_number_rows(distinct)
    if named_so or (numbering and min(distinct) in (0, 1)):
        return "an ID"
    return "close whole numbers that never repeat" if numbering else None


def _why_not(name: str, texts: set[str]) -> str:
    """The reason for text that seldom repeats, with the fix if it could be more than a label."""

    def most_have(pattern: str) -> bool:
        return sum(bool(re.search(pattern, text[:80])) for text in texts) > len(texts) / 2

    if most_have(r"[^\W\d]{2}\W*\s.*[^\W\d]{2}|^[^\W\d]{4,}\s"):
        return f"seldom repeats; train --words {quote(name)} counts its words"
    if most_have(r"^(?=.{,32}$).*(\d\W|\W\d|^\d+[a-z])"):
        return "seldom repeats; write any amounts or dates like 1.5 or 2026-01-31"
    return "like an ID"


def _could_number_rows(numbers: set[float]) -> bool:
    """Measurements repeat long before they fill a third of their range, unless by design.

    So years are spared, and everyday numbers that do not start where counting does.
    """
    low, high = int(min(numbers)), int(max(numbers))
    room = len(numbers) * (3 if len(numbers) >= 30 else 1)
    spared = any(low in span and high in span for span in (YEARS, EVERYDAY_NUMBERS))
    return high - low < room and (low in (0, 1) or not spared)
