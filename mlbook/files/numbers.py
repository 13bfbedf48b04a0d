"""Chapter 2: how one cell may spell a number.

One thousand and a half is 1,000.5 in English and 1.000,5 in German. A spreadsheet may also show
a number with a unit, and an accountant writes a negative one in brackets.

>>> parse_number("1,000.5"), parse_number("1.000,5", decimal=","), parse_number("12..5")
(1000.5, 1000.5, None)
>>> split_unit("($1,200)"), split_unit("C85")
(Amount(digits='-1,200', unit='$'), None)
"""

import re
from collections.abc import Collection
from math import isnan
from typing import NamedTuple
from unicodedata import normalize

MARKS = ".,"
BLANK_WORDS = frozenset({"na", "n/a", "#n/a", "#nv", "<na>", "nan", "null", "?"})
YEN = dict.fromkeys("円￥\\", "¥")  # Japanese Windows has its yen sign in place of the backslash
CURRENCY_WORDS = {"US$", "R$", "A$", "C$", "USD", "EUR", "GBP", "JPY", "CHF", "kr", "zł"}
CURRENCIES = {*"$€£¥₹₩₽₺元", *YEN, *CURRENCY_WORDS}
LENGTHS = {"mm", "cm", "m", "km", "in", "ft", "mi"}
WEIGHTS = {"mg", "g", "kg", "oz", "lb", "lbs"}
OTHER_UNITS = {"%", "‰", "°", "°C", "°F", "℃", "ml", "s", "min", "h", "k", "K", "M"}
AREAS = {"m²", "km²", "cm²", "ft²", "sqft", "sqm", "m³", "cm³"}
UNITS = CURRENCIES | LENGTHS | AREAS | WEIGHTS | OTHER_UNITS
SCALES = {"k": "e3", "m": "e6", "b": "e9", "bn": "e9"}  # of money, as in $1.25M
STOPWATCH = ":"  # the unit of 31:05, which is 1,865 seconds
POWERS = {"2": "²", "3": "³"}
LONGEST_AMOUNT = 60  # characters
AMOUNT = (
    r"([-+]?)\s*+"  # a sign
    r"([^-+.,\d\s]{0,3})\s*+"  # a currency
    r"([-+.,]*\d(?:.*\d)?)\s*+"  # everything up to the last digit
    r"([^-+\d\s]{0,12})"  # a unit
)
WHOLE = r"-?(?:0|[1-9][0-9]{0,30})"
EXPONENT = r"[eE][-+][0-9][0-9]"  # too small to reach infinity
PLAIN_LINES = {mark: rf"(?:{WHOLE}(?:[{mark}][0-9]++|)(?:\n|{EXPONENT}\n))++" for mark in MARKS}
FULL_WIDTH = "".join(chr(ord(sign) + 0xFEE0) for sign in "-+.,%0123456789")
PLAIN_SIGNS = str.maketrans("−▲△" + FULL_WIDTH, "---" + "-+.,%0123456789")
SPACES = " \xa0\u202f'’"  # all of these separate thousands somewhere
THOUSANDS = {  # by decimal mark. India writes 1,23,456
    ".": rf"[-+]?[1-9]\d{{0,2}}(,\d\d)*([{SPACES},]\d{{3}})+(e\d)?",
    ",": rf"[-+]?[1-9]\d{{0,2}}([{SPACES}.]\d{{3}})+(e\d)?",
}


class Amount(NamedTuple):
    """A number's `digits`, with its sign and whatever marks it has, and its `unit` or ""."""

    digits: str
    unit: str


def is_blank_word(cell: str) -> bool:
    """Whether a cell is one of the words that mean "unknown" among numbers."""
    return cell.lower() in BLANK_WORDS


def parse_number(cell: str, decimal: str = ".") -> float | None:
    """The int or float that a cell spells, or None. It may be infinite but is never NaN."""
    if not cell.isascii():
        cell = cell.translate(PLAIN_SIGNS)
    whole, mark, fraction = cell.partition(decimal)
    if len(whole) > 4 and not whole.isdigit() and re.fullmatch(THOUSANDS[decimal], whole):
        whole = re.sub(f"[{SPACES}.,]", "", whole)
    text = f"{whole}.{fraction}" if mark else whole
    if "." in whole or "_" in text:  # Python would take either
        return None
    try:
        number = float(text)
    except ValueError:
        return None
    if len(text) < 300 and text.lstrip("+-").isdecimal():
        return int(text)
    return None if isnan(number) else number


def plain_numbers(cells: Collection[str], decimal: str = ".") -> list[float] | None:
    """What `parse_number` gives for a whole column at once, if all are like 12, -0.5 or 1e-05.

    >>> plain_numbers(["1", "-2"]), plain_numbers(["1", "2.5"]), plain_numbers(["1", "007"])
    ([1, -2], [1.0, 2.5], None)
    >>> plain_numbers(["1", "2,5"], decimal=","), plain_numbers(["1.000", "2,5"], decimal=",")
    ([1.0, 2.5], None)
    """
    lines = "\n".join([*cells, ""])
    if not re.fullmatch(PLAIN_LINES[decimal], lines) or lines.count("\n") != len(cells):
        return None
    if decimal == ",":
        lines = lines.replace(",", ".")
        cells = lines.splitlines()
    has_floats = any(sign in lines for sign in ".eE")
    return list(map(float if has_floats else int, cells))


def split_unit(cell: str) -> Amount | None:
    """A cell as a number with either decimal mark, and its unit. None if it is no number.

    A unit is a currency before the number, or any short word or sign after it.
    """
    text = cell if cell.isascii() else cell.translate(PLAIN_SIGNS)
    if text.removeprefix("-").replace(".", "", 1).isdecimal() or _is_bare_number(text):
        return Amount(text, "")
    if len(text) > LONGEST_AMOUNT:
        return None
    if clock := re.fullmatch(r"(?:(\d+):)?(\d+):([0-5]\d)([.,]\d+)?", text):
        hours, minutes, seconds = (int(part or 0) for part in clock.groups()[:3])
        return Amount(f"{(hours * 60 + minutes) * 60 + seconds}{clock[4] or ''}", STOPWATCH)
    text = _with_measure_as_one_word(text)
    if text.strip("- ") in CURRENCIES:  # an accountant writes no dollars as $-
        text = text.replace("-", "0")
    bracketed = text.count("(") == text.count(")") == 1 and not re.search(r"\d.*\(|\).*\d", text)
    if bracketed:
        text = text.replace("(", "").replace(")", "")
    if not (parts := re.fullmatch(AMOUNT, text)):
        return None
    sign, before, digits, after = parts.groups()
    if before and after.lower() in SCALES:
        digits, after = digits + SCALES[after.lower()], ""
    digits = f"-{sign}{digits}" if bracketed else sign + digits
    unit = YEN.get(before or after, before or after)
    if (before and (after or unit not in CURRENCIES)) or not _is_bare_number(digits):
        return None
    return Amount(digits, unit)


def is_number(cell: str) -> bool:
    """Whether a cell is a number, with no unit or a well-known one."""
    amount = split_unit(cell)
    return amount is not None and (not amount.unit or amount.unit in UNITS)


def with_decimal_point(cell: str) -> str:
    """A number that has a decimal comma, written with a point. Any other cell is left as it is.

    >>> with_decimal_point("-1.009,50 €"), with_decimal_point("2.5")
    ('-1009.50 €', '2.5')
    """
    amount = split_unit(cell)
    if amount is None or parse_number(amount.digits, ",") is None:
        return cell
    return re.sub(rf"(?<=\d)[{SPACES}.](?=\d)", "", cell).replace(",", ".")


def _with_measure_as_one_word(text: str) -> str:
    """㎏ as kg, ㎡ and m2 as m², and sq ft as sqft."""
    if "\u3300" <= text[-1:] <= "\u33ff":  # whole words that Japanese writes as one sign
        text = text[:-1] + normalize("NFKC", text[-1])
    if found := re.search(r"(?<=[\d ])(?:([ck]?m|ft)\^?([23])|sq\.? ?(ft|m)\.?)$", text):
        length, power, squared = found.groups()
        return text[: found.start()] + (f"sq{squared}" if squared else length + POWERS[power])
    return text


def _is_bare_number(text: str) -> bool:
    if parse_number(text) is not None:
        return True
    return text[-1:].isdigit() and parse_number(text, ",") is not None
