"""Chapter 8, taken further: turning dates and times into numbers.

As text, every date is a category of its own, and a later row's date is one that training never
saw. What a model can learn from is the parts that come round again (the month, the weekday and the
hour) and the slow change over time (the year, and a trend that counts days).

>>> x = Table.from_columns({"at": ["1970-01-02 06:00", "1971/3/1 18:00", None]})
>>> DateParts("at").fit(x).transform(x)
at:trend  at:year  at:month  at:weekday  at:hour
    1.25     1970         1           4        6
  424.75     1971         3           0       18
<BLANKLINE>
(3 rows, 5 columns)
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from shlex import quote

from mlbook.base import FittedParser, Unfitted, setting
from mlbook.files.numbers import is_blank_word
from mlbook.support.cells import Cell, Labels
from mlbook.support.date_text import ORDERS, Moment, Zone, readings
from mlbook.support.errors import DataError
from mlbook.support.inputs import check_new_names, check_training_table, columns_of
from mlbook.support.settings import check_choice, check_flag, check_one_name
from mlbook.table import Table

DAY_PARTS = ("trend", "year", "month", "weekday")
FIRST_DAY = date(1970, 1, 1)
REWRITE = "write such dates like 2026-01-31"


def parts_of(moment: Moment) -> dict[str, float]:
    """A moment's parts. The trend counts days from 1970 in UTC; the rest are as the clock showed.

    Monday is weekday 0, half past six is hour 6.5, and a day with no time means its midnight.

    >>> parts_of(Moment(date(1970, 1, 2), hour=15.0, zone=9.0))
    {'trend': 1.25, 'year': 1970, 'month': 1, 'weekday': 4, 'hour': 15.0}
    """
    day, hour = moment.day, moment.hour or 0.0
    if day is None:
        return {"hour": hour}
    offset = moment.zone if isinstance(moment.zone, int | float) else 0
    return {
        "trend": (day - FIRST_DAY).days + (hour - offset) / 24,
        "year": day.year,
        "month": day.month,
        "weekday": day.weekday(),
        "hour": hour,
    }


def on_clocks_of(zones: Sequence[Zone], moment: Moment) -> Moment | None:
    """The moment as it shows in the nearest of these zones, or None if there is no telling.

    One with no zone is taken to be in the first.

    >>> on_clocks_of([9.0], Moment(date(1970, 1, 1), hour=21.0, zone=0.0))
    Moment(day=datetime.date(1970, 1, 2), hour=6.0, zone=9.0)
    """
    day, hour, own = moment
    if not zones or own in zones:
        return moment
    if own is None or hour is None:
        return moment._replace(zone=zones[0])
    offsets = [zone for zone in zones if not isinstance(zone, str)]
    if isinstance(own, str) or not offsets:
        return None
    nearest = min(offsets, key=lambda offset: abs(offset - own))
    days, hour = divmod(hour + nearest - own, 24)
    with suppress(OverflowError):  # at either end of the calendar
        day = day and day + timedelta(days)
    return Moment(day, hour, nearest)


def day_parts(moments: Iterable[Moment], forecast: bool) -> tuple[str, ...]:
    """The parts to make of these moments' days, if they have any."""
    days = [moment.day for moment in moments if moment.day]
    if not days:
        return ()
    if not forecast:
        return DAY_PARTS
    if max(days) - min(days) < timedelta(days=365):
        return ("trend", "weekday")
    return ("trend", "month", "weekday")


def months_but_the_last(days: Sequence[date | None]) -> list[int | None]:
    """Each day's month, with a blank for the days of the latest one.

    >>> months_but_the_last([date(2025, 3, 9), date(2026, 2, 1), date(2026, 3, 2)])
    [3, 2, None]
    """
    last_month = max(day for day in days if day).replace(day=1)
    return [day.month if day and day < last_month else None for day in days]


class DateParts(Unfitted):
    """Replaces a column of dates or times with a column for each part, as in "at:month".

    Dates give a trend, year, month and weekday, and times give an hour. 1/2/2026 could be in
    January or February, so either another cell must prove which, as 13/2/2026 does, or `order` must
    say: "day-first", "month-first" or, for 26/1/2, "year-first". A blank has blank parts.

    A `forecast` is for dates after training's. A part that singles out the last few days would
    pass their noise on to those dates. So there is no year, and no month until training covers a
    year, and `fit_transform` leaves the month of training's last month blank.
    """

    column: str = setting(check_one_name)
    order: str | None = setting(check_choice, default=None, choices=ORDERS)
    forecast: bool = setting(check_flag, default=False)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedDateParts":
        return self.fit_transform(x)[0]

    def fit_transform(self, x: Table, t: Labels | None = None) -> tuple["FittedDateParts", Table]:
        """The fitted step and its parts for `x`, with the dates read only once."""
        check_training_table(x)
        if not (dates := read_dates(x, self.column)):
            raise DataError(f"column {self.column!r} is blank in every training row; drop it")
        order = self.order or proven_order(self.column, dates)
        moments = moments_in(order, self.column, dates)
        parts = day_parts(moments.values(), self.forecast)
        timed = any(moment.hour is not None for moment in moments.values())
        counts = Counter(moment.zone for moment in moments.values() if moment.zone is not None)
        zones = tuple(zone for zone, _ in counts.most_common())
        fitted = FittedDateParts(self.column, order, (*parts, "hour") if timed else parts, zones)
        table = fitted.with_parts(x, moments)
        if self.forecast and "month" in parts:
            days = [moments[text].day if text in moments else None for text in x.cells(self.column)]
            table = table.with_columns({f"{self.column}:month": months_but_the_last(days)})
        return fitted, table


class FittedDateParts(FittedParser):
    """The order that training settled, and the parts and time zones that its dates had.

    If training needed no order, a later table that does, such as a spreadsheet's, must prove it.
    """

    column: str
    order: str | None
    parts: tuple[str, ...]
    zones: tuple[Zone, ...] = ()

    def transform(self, x: Table) -> Table:
        dates = read_dates(x, self.column)
        order = self.order or proven_order(self.column, dates)
        return self.with_parts(x, moments_in(order, self.column, dates))

    def with_parts(self, x: Table, moments: Mapping[str, Moment]) -> Table:
        """`x` without the dates, and with their parts at its end."""
        names = {part: f"{self.column}:{part}" for part in self.parts}
        check_new_names(x, ((name, "a part of a date") for name in names.values()))
        needs_day = "trend" in self.parts
        known = {}
        for text, moment in moments.items():
            if (moment.day if needs_day else moment.hour) is None:
                lack = "day" if needs_day else "time"
                raise _bad(self.column, text, f"has no {lack}, unlike other rows; add one")
            if not (local := on_clocks_of(self.zones, moment)):
                raise _bad(self.column, text, "is in another time zone than training's; convert it")
            known[text] = parts_of(local)
        rows: list[Mapping[str, Cell]] = [known.get(text, {}) for text in x.cells(self.column)]
        columns = {name: tuple([row.get(part) for row in rows]) for part, name in names.items()}
        return x.drop(self.column).with_typed(columns)

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_dates(self)


def read_dates(x: Table, column: str) -> dict[str, dict[str, Moment]]:
    """The `readings` of each different cell. As among numbers, a word such as NA is a blank."""
    dates = {}
    for text in dict.fromkeys(columns_of(x, {column: "text"})[column]):
        if text and not is_blank_word(text):
            try:
                dates[text] = readings(text)
            except DataError as doubt:
                raise _bad(column, text, str(doubt)) from None
            if not dates[text]:
                option = f"--missing {quote(f'{column}={text}')}"
                fix = f"write it like 2026-01-31, or empty it (in a file, {option} does that)"
                raise _bad(column, text, f"is not a date or time; {fix}")
    return dates


def proven_order(column: str, dates: Mapping[str, Mapping[str, Moment]]) -> str | None:
    """The only order in which every cell is a date, or None if several are."""
    possible, witness = list(ORDERS), ""
    for text, found in dates.items():
        if not (left := [order for order in possible if order in found]):
            orders = " or ".join(possible)
            raise _bad(column, text, f"is not {orders}, as {witness!r} is; {REWRITE}")
        if left != possible:
            possible, witness = left, text
    return possible[0] if len(possible) == 1 else None


def moments_in(
    order: str | None, column: str, dates: Mapping[str, Mapping[str, Moment]]
) -> dict[str, Moment]:
    """Each cell's moment. With no order, a cell must mean the same however it can be read."""
    moments = {}
    for text, found in dates.items():
        if order and order not in found:
            raise _bad(column, text, f"is not a date when read {order}; {REWRITE}")
        if not order and len(set(found.values())) > 1:
            first = next(iter(found))
            fix = f'say which in training, as in --dates {first} or DateParts(order="{first}")'
            raise _bad(column, text, f"could be {' or '.join(found)}; {REWRITE}, or {fix}")
        moments[text] = found[order] if order else next(iter(found.values()))
    return moments


def _bad(column: str, text: str, problem: str) -> DataError:
    return DataError(f"column {column!r} holds {text!r:.60}, which {problem}")
