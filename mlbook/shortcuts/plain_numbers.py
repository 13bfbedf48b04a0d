"""Reading a whole column of ordinary numbers with one call.

Most numeric columns hold nothing but digits, signs and decimal points. Python's own `float` reads
those about ten times as fast as our parser, which also knows units and thousands.
"""

import re
from collections.abc import Sequence
from math import isfinite


def plain_numbers(cells: Sequence[str]) -> list[float] | None:
    """What `parse_number` gives for the cells, as all ints or all floats.

    It is None if any cell needs a closer look: a word, a comma, infinity or a code like 007.

    >>> plain_numbers(["1", "-2"]), plain_numbers(["1", "2.5"]), plain_numbers(["1", "007"])
    ([1, -2], [1.0, 2.5], None)
    """
    joined = " " + " ".join(cells)
    if not joined.isascii() or joined.encode().translate(None, b"0123456789+-.eE "):
        return None
    whole = not ("." in joined or "e" in joined or "E" in joined)
    if whole and (re.search(r" 0\d", joined) or max(map(len, cells), default=0) >= 300):
        return None
    try:
        numbers: list[float] = list(map(int if whole else float, cells))
    except ValueError:
        return None
    return numbers if whole or isfinite(sum(numbers)) else None
