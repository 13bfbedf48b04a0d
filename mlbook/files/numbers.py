"""Chapter 2: how numbers are spelled in files.

One thousand and a half is 1,000.5 in English and 1.000,5 in German. A file uses one decimal
mark throughout, and nearly always some cell can be read with only one of the two.

>>> parse_number("1,000.5"), parse_number("1.000,5", decimal=","), parse_number("12..5")
(1000.5, 1000.5, None)
"""

import re

BLANK_WORDS = frozenset({"na", "n/a", "#n/a", "nan", "null", "?"})
UNIT_SIGNS = "$€£¥￥円% \xa0"
PLAIN_SIGNS = str.maketrans("−\uff0d\uff0b\uff0e\uff0c", "--+.,")  # the minus, and full-width signs
SPACES = " \xa0\u202f'’"  # all of these separate thousands somewhere


def parse_number(cell: str, decimal: str = ".") -> float | None:
    """The int or float that a cell spells, or None. It may be infinite but is never NaN."""
    if not cell.isascii():
        cell = cell.translate(PLAIN_SIGNS)
    if decimal == "." or "." not in cell:
        number = _plain(cell.replace(decimal, "."))
        if number is not None:
            return number
    if not cell[-1:].isdigit() or not (cell[0].isdigit() or cell[0] in "+-"):
        return None
    whole, mark, fraction = cell.partition(decimal)
    separator = f"[{SPACES}{',' if decimal == '.' else '.'}]"
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}({separator}\d{{3}})+", whole):
        return _plain(re.sub(separator, "", whole) + "." * len(mark) + fraction)
    return None


def is_decorated_number(cell: str) -> bool:
    """Whether a cell would be a number without its currency or percent sign, or with either mark.

    >>> is_decorated_number("$12.50"), is_decorated_number("7,5 %"), is_decorated_number("C85")
    (True, True, False)
    """
    bare = cell.lstrip("+-−").strip(UNIT_SIGNS)
    return bare[:1].isdigit() and any(parse_number(bare, mark) is not None for mark in ".,")


def unit_of(cell: str) -> str | None:
    """The few letters that follow a number, if that is all that a cell is.

    >>> unit_of("39.1 mm"), unit_of("12 High Street")
    ('mm', None)
    """
    match = re.fullmatch(r"[-+]?\d[\d.,]*+\s?([^\d\s]{1,6})", cell)
    return match and match[1]


def _plain(text: str) -> float | None:
    """A number as Python spells it, less what no spreadsheet would: underscores and NaN."""
    try:
        number = float(text)
    except ValueError:
        return None
    if "_" in text or number != number:
        return None
    whole = len(text) < 300 and text.lstrip("+-").isdecimal()
    return int(text) if whole else number
