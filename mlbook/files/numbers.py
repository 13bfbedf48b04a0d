"""Chapter 2: how one cell may spell a number.

One thousand and a half is 1,000.5 in English and 1.000,5 in German. A spreadsheet may also show
a number with a unit, and an accountant writes a negative one in brackets.

>>> parse_number("1,000.5"), parse_number("1.000,5", decimal=","), parse_number("12..5")
(1000.5, 1000.5, None)
>>> split_unit("($1,200)"), split_unit("7,5 %"), split_unit("C85")
(('-1,200', '$'), ('7,5', '%'), None)
"""

import re

BLANK_WORDS = frozenset({"na", "n/a", "#n/a", "nan", "null", "?"})
CURRENCIES = {*"$€£¥₹₩₽₺元", "US$", "R$", "A$", "C$", "USD", "EUR", "GBP", "JPY", "CHF", "kr", "zł"}
LENGTHS = {"mm", "cm", "m", "km", "in", "ft", "mi"}
WEIGHTS = {"mg", "g", "kg", "oz", "lb", "lbs"}
OTHER_UNITS = {"%", "‰", "°", "°C", "°F", "℃", "ml", "s", "min", "h", "k", "K", "M"}
UNITS = CURRENCIES | LENGTHS | WEIGHTS | OTHER_UNITS
YEN = ("円", "￥", "\\")  # Japanese Windows keeps its yen sign where others have the backslash
FULL_WIDTH = "".join(chr(ord(sign) + 0xFEE0) for sign in "-+.,%0123456789")
PLAIN_SIGNS = str.maketrans("−▲△" + FULL_WIDTH, "---" + "-+.,%0123456789")
SPACES = " \xa0\u202f'’"  # all of these separate thousands somewhere


def is_blank_word(cell: str) -> bool:
    """Whether a cell is one of the words that mean "unknown" among numbers."""
    return cell.lower() in BLANK_WORDS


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
    in_threes, indian = (
        rf"\d{{0,2}}({separator}\d{{3}})+",
        rf"\d?({separator}\d\d)+{separator}\d{{3}}",
    )
    if re.fullmatch(rf"[-+]?[1-9]({in_threes}|{indian})", whole):
        return _plain(re.sub(separator, "", whole) + "." * len(mark) + fraction)
    return None


def split_unit(cell: str) -> tuple[str, str] | None:
    """A cell as a bare number, in either notation, and its unit or "". None if it is no number.

    A unit is a currency before the number, or any short word or sign after it.
    """
    text = cell if cell.isascii() else cell.translate(PLAIN_SIGNS)
    if _is_bare_number(text):
        return text, ""
    bracketed = text.count("(") == text.count(")") == 1 and not re.search(r"\d.*\(|\).*\d", text)
    if bracketed:
        text = text.replace("(", "").replace(")", "")
    parts = re.fullmatch(
        r"([-+]?)([^-+.,\d]{0,4})([-+.,]*\d(?:.{0,40}\d)?)\s?([^-+\d\s]{0,12})", text
    )
    if not parts:
        return None
    sign, before, digits, after = map(str.strip, parts.groups())
    unit = "¥" if (before or after) in YEN else before or after
    bare = "-" * bracketed + sign + digits
    if (before and (after or unit not in CURRENCIES)) or not _is_bare_number(bare):
        return None
    return bare, unit


def is_number(cell: str) -> bool:
    """Whether a cell is a number, with no unit or a well-known one."""
    parts = split_unit(cell)
    return parts is not None and (parts[1] == "" or parts[1] in UNITS)


def with_decimal_point(cell: str) -> str:
    """A number that has a decimal comma, written with a point. Any other cell is left as it is.

    >>> with_decimal_point("-1.009,50 €"), with_decimal_point("2.5")
    ('-1009.50 €', '2.5')
    """
    parts = split_unit(cell)
    if parts is None or parse_number(parts[0], ",") is None:
        return cell
    return re.sub(rf"(?<=\d)[{SPACES}.](?=\d)", "", cell).replace(",", ".")


def _is_bare_number(cell: str) -> bool:
    if parse_number(cell) is not None:
        return True
    return cell[-1:].isdigit() and parse_number(cell, ",") is not None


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
