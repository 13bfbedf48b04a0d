"""Reading a whole column of ordinary numbers with one call.

Most numeric columns hold nothing but digits, signs and one kind of decimal mark. Python's own
`float` reads those about ten times as fast as our parser, which also knows units and thousands.
"""

import re
from collections.abc import Sequence
from math import isfinite


def plain_numbers(cells: Sequence[str]) -> dict[str, list[float]]:
    """What `parse_number` gives for the cells, as all ints or all floats, by decimal mark.

    A mark is left out if any cell would then need a closer look: thousands, a word, infinity or a
    code like 007.

    >>> plain_numbers(["1", "-2"]), plain_numbers(["1", "2,5"]), plain_numbers(["1", "007"])
    ({'.': [1, -2], ',': [1, -2]}, {',': [1.0, 2.5]}, {})
    """
    joined = " " + " ".join(cells)
    if not joined.isascii() or joined.encode().translate(None, b"0123456789+-.,eE "):
        return {}
    marks = [mark for mark, other in (".,", ",.") if other not in joined]
    whole = len(marks) == 2 and not ("e" in joined or "E" in joined)
    if whole and (re.search(r" 0\d", joined) or max(map(len, cells), default=0) >= 300):
        return {}
    if marks == [","]:
        cells = [cell.replace(",", ".") for cell in cells]
    try:
        numbers: list[float] = list(map(int if whole else float, cells))
    except ValueError:
        return {}
    return dict.fromkeys(marks, numbers) if whole or isfinite(sum(numbers)) else {}
