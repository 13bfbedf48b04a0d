"""Dates and times, as people and spreadsheets write them.

Some texts can be read in more than one order, so `readings` gives the moment for each order that
makes sense. Only the rest of a column, or the user, can say which one is meant.

>>> {order: str(moment.day) for order, moment in readings("1/2/2026").items()}
{'day-first': '2026-02-01', 'month-first': '2026-01-02'}
>>> readings("2026年1月2日 午後3時30分")["year-first"]
Moment(day=datetime.date(2026, 1, 2), hour=15.5, zone=None)
"""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from mlbook.support.errors import DataError

ORDERS = ("day-first", "month-first", "year-first")
DOUBTFUL_YEARS = range(32, 60)  # of two digits; those below are 20xx, and those above 19xx
REMEMBERED = 2**14  # a column repeats its days and its times, so each is worked out once

MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
MONTHS = {
    name[:letters]: number
    for number, name in enumerate(MONTH_NAMES.split(), start=1)
    for letters in (3, 4, len(name))
}
ERAS = {"明治": 1867, "大正": 1911, "昭和": 1925, "平成": 1988, "令和": 2018}  # each one's year 0
ERAS |= dict(zip("mtshr", ERAS.values(), strict=True))  # as in H28.4.1

TIME = re.compile(
    r"""(?: (?:午前|午後)\s* | (?<![\d:]) )
        (?: \d\d?:\d\d (?::\d\d (?:[.,]\d+)?)? | \d\d?時 (?:\d\d?分 (?:\d\d?秒)?)?
          | (?<=\dt)\d{6} | \d\d?(?=\s*[ap]\.?m\b) )
        (?: \s*[ap]\.?m\b\.? )?
        (?: \s* (?!sat|oct|sept) (?:z|utc|[a-z]{2,3}t)\b )?
        (?: (?: \s*[+-]\d\d | (?<=utc|gmt)\s*[+-]\d ) (?::?\d\d)? )?
        (?![\d:])""",
    re.VERBOSE,
)
CLOCK = re.compile(r"(\d\d?)[:時]?(?:(\d\d?)[:分]?(\d\d?(?:[.,]\d+)?)?)?")
OFFSET = re.compile(r"([+-])(\d\d?):?(\d\d)?$")
ZONE_NAME = re.compile(r"(?:z|utc|[a-z]{2,3}t)$")
ZONES = {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
ZONES |= {"cet": 1, "cest": 2, "bst": 1, "jst": 9, "z": 0, "utc": 0, "gmt": 0}
IGNORED_WORDS = re.compile(
    r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?|\b(?:at|of)\b"
    r"|(?<=\d)(?:st|nd|rd|th|t)\b|\(?[月火水木金土日]曜日?\)?|\([月火水木金土日]\)"
)
YEAR_FIRST = re.compile(
    r"(\d{4})([-/.]) ?(\d\d?)\2 ?(\d\d?)\.?|(\d{4}) ?年 ?(\d\d?) ?月(?: ?(\d\d?) ?日)?"
    r"|(\d{4})[-/](\d\d?)|((?:19|20)\d\d)(\d\d)(\d\d)"
)
YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
MONTH_AND_YEAR = re.compile(r"(\d\d?)[-/]((?:19|20)\d\d)")
NAME_AND_YEAR = re.compile(r"([a-z]+)(?:-| ?')(\d\d)")
ERA = re.compile(r"^(明治|大正|昭和|平成|令和|[mtshr](?=\d\d?[./年]\d)) ?(\d\d?|元)")

Zone: TypeAlias = float | str  # hours ahead of UTC, or a name such as IST that does not say


class Moment(NamedTuple):
    """A day, a time of day in hours, or both, and the time zone if one was written."""

    day: date | None
    hour: float | None = None
    zone: Zone | None = None


def readings(text: str) -> dict[str, Moment]:
    """The moment that the text means in each of the `ORDERS` in which it means one.

    A text whose order is plain, such as 2026-01-02 or 2 Jan 2026, means the same in all three.
    """
    text = (text if text.isascii() else normalize("NFKC", text)).lower()
    if len(text) > 80:
        return {}
    if not (time := TIME.search(text)):
        return {order: Moment(day) for order, day in days_of(text).items()}
    if (clock := clock_of(time[0])) is None:
        return {}
    hour, zone = clock
    if not (rest := f"{text[: time.start()]} {text[time.end() :]}".strip()):
        return dict.fromkeys(ORDERS, Moment(None, hour % 24, zone))
    days = days_of(rest)
    if hour == 24:  # the midnight that ends the day
        hour, days = 0.0, {o: day + timedelta(1) for o, day in days.items() if day < date.max}
    return {order: Moment(day, hour, zone) for order, day in days.items()}


@lru_cache(REMEMBERED)
def clock_of(text: str) -> tuple[float, Zone | None] | None:
    """The hour and the zone of a text that `TIME` found, or None if no clock shows it.

    >>> clock_of("12:30 am"), clock_of("1:30:00 pm -05:00"), clock_of("25:00")
    ((0.5, None), (13.5, -5.0), None)
    """
    found = CLOCK.search(text)
    assert found
    hours, minutes, seconds = (float(part.replace(",", ".")) for part in found.groups("0"))
    if half := re.search(r"[ap](?=\.?m\b)|午[前後]", text):
        if hours > 12:
            return None
        hours = hours % 12 + (12 if half[0] in ("p", "午後") else 0)
    hour = hours + minutes / 60 + seconds / 3600
    if hour > 24 or minutes >= 60 or seconds >= 61:
        return None
    if offset := OFFSET.search(text):
        sign, whole, part = offset.groups("0")
        ahead = int(whole) + int(part) / 60
        return hour, -ahead if sign == "-" else ahead
    name = ZONE_NAME.search(text)
    return hour, name and ZONES.get(name[0], name[0].upper())


@lru_cache(REMEMBERED)
def days_of(text: str) -> dict[str, date]:
    """For each order that gives one, the day that a lower-case text with no time means."""
    text = " ".join(IGNORED_WORDS.sub(" ", text).replace(",", " ").split())
    text = ERA.sub(lambda era: str(ERAS[era[1]] + int(era[2].replace("元", "1"))), text)
    days = {}
    for order, (year, month, day) in _fields(text).items():
        try:
            found = date(_full_year(year), int(month), int(day))
        except ValueError:
            continue
        if len(year) == 2 and int(year) in DOUBTFUL_YEARS:
            raise DataError(f"could be in 19{year} or 20{year}; write the years in full")
        days[order] = found
    return days


def _fields(text: str) -> dict[str, tuple[str, ...]]:
    """The year, month and day in each order. A month with no day stands for its first."""
    if found := YEAR_FIRST.fullmatch(text):
        numbers = [part for part in found.groups() if part and part.isdigit()]
        return dict.fromkeys(ORDERS, (*numbers, "1")[:3])
    if found := MONTH_AND_YEAR.fullmatch(text):
        return dict.fromkeys(ORDERS, (found[2], found[1], "1"))
    if found := YEAR_LAST.fullmatch(text):
        a, mark, b, c = found.groups()
        if mark == "." and len(text) < len("01.02.26"):  # 1.2.26 is likelier a version number
            return {}
        fields: dict[str, tuple[str, ...]] = {"day-first": (c, b, a), "month-first": (c, a, b)}
        return fields | ({"year-first": (a, b, c)} if len(a) == len(c) == 2 else {})
    if (found := NAME_AND_YEAR.fullmatch(text)) and found[1] in MONTHS:
        return dict.fromkeys(ORDERS, (found[2], str(MONTHS[found[1]]), "1"))
    if not re.fullmatch(r"[a-z\d ./-]+", text):
        return {}
    words, numbers = re.findall(r"[a-z]+", text), re.findall(r"\d+", text)
    if len(words) != 1 or words[0] not in MONTHS:
        return {}
    month = str(MONTHS[words[0]])
    match [len(number) for number in numbers]:
        case [4] | [4, 1 | 2]:
            return dict.fromkeys(ORDERS, (numbers[0], month, *numbers[1:], "1")[:3])
        case [1 | 2, 2 | 4]:
            return dict.fromkeys(ORDERS, (numbers[1], month, numbers[0]))
    return {}


def _full_year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < DOUBTFUL_YEARS.start else 1900)


def may_be_no_month(text: str) -> bool:
    """Whether a month could as well be a season, as 2010-11 could, or a day, as Jan-26 could."""
    if season := re.fullmatch(r"(\d{4})[-/](\d\d)", text):
        return (int(season[1]) + 1) % 100 == int(season[2])
    return bool(re.fullmatch(r"[A-Za-z]+-(0[1-9]|[12]\d|3[01])", text))


def looks_like_date(text: str) -> bool:
    """Whether the text is a date or a time, even one whose order or century is in doubt."""
    with suppress(DataError):
        return bool(readings(text))
    return True
