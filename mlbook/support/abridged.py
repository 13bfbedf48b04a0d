"""A short `repr` for results that hold something for every row."""

from reprlib import Repr
from typing import Any

MOST_ITEMS = 12


def abridged(record: Any) -> str:
    """A named tuple as Python shows it, but with only the start of a long list.

    >>> from mlbook import holdout
    >>> holdout(20, test_size=0.1)
    Fold(train=[18, 1, 19, 8, 10, 17, 6, 13, 4, 2, 5, 14, ...], test=[15, 12])
    """
    short = Repr()
    short.maxlist = short.maxtuple = MOST_ITEMS
    fields = [
        f"{name}=<Table {value.shape}>"
        if hasattr(value, "shape")
        else f"{name}={short.repr(value)}"
        for name, value in record._asdict().items()
    ]
    return f"{type(record).__name__}({', '.join(fields)})"
