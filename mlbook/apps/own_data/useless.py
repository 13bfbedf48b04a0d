"""Columns that a model could only memorise, or could learn nothing from."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from mlbook.support.cells import Cell, kind_of, present
from mlbook.table import Table

ID_NAME = r"(?i:(^|[^a-z])(id|uuid)($|[^a-z])|^(no\.?|#|row|index|key)$)|[a-z]I[dD]$|番号"
YEARS = range(1700, 2200)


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
    if len(distinct) == 1:  # with blanks, it still says which rows have a value
        return "constant" if len(values) == len(cells) else None
    if kind_of(values) == "text":
        return "like an ID" if len(distinct) > max(5, len(values) / 2) else None
    if len(distinct) <= len(values) / 2 or any(value % 1 for value in distinct):
        return None
    named_so = re.search(ID_NAME, normalize("NFKC", name))
    numbering = len(distinct) == len(cells) and n_features > 1 and _packed_closely(distinct)
    return "an ID" if named_so or numbering else None


def _packed_closely(numbers: set[float]) -> bool:
    """Measurements repeat long before they fill a third of their range. Years are spared."""
    low, high = int(min(numbers)), int(max(numbers))
    room = len(numbers) * (3 if len(numbers) >= 30 else 1)
    return high - low < room and not (low in YEARS and high in YEARS)
