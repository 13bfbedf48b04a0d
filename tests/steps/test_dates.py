import random
from datetime import UTC, datetime, timedelta

import pytest

from mlbook import DataError, DateParts, load_model, save_model
from mlbook.support.date_text import looks_like_date
from tests.helpers import table

FRIDAY = {"d:trend": 20455, "d:year": 2026, "d:month": 1, "d:weekday": 4}  # 2 January 2026


def parts(*cells, order=None):
    """The parts of the first cell, in a column of all of them."""
    x = table(d=cells)
    return DateParts("d", order).fit(x).transform(x).rows[0].as_dict()


@pytest.mark.parametrize(
    "text",
    [
        *["2026-01-02", "2026/1/2", "2026.01.02", "20260102", "2026. 1. 2."],
        *["2026年1月2日", "２０２６年１月２日(金)", "2026年01月02日 金曜日", "令和8年1月2日"],
        *["2 Jan 2026", "02-Jan-26", "02JAN2026", "Jan. 2, 2026", "2026-Jan-02"],
        *["Friday, January 2nd, 2026", "2nd of January 2026", "2026/01/02(金)", "R8.1.2"],
    ],
)
def test_a_day_however_it_is_written(text):
    assert parts(text) == FRIDAY


@pytest.mark.parametrize(
    ("text", "offset"),
    [
        ("2026-01-02 18:30", 0),
        ("2026-01-02T18:30:00.000Z", 0),
        ("20260102T183000", 0),
        ("2026-01-02T18:30:00+09:00", 9),
        ("2026-01-02 18:30:00 -0330", -3.5),
        ("2026-01-02 18:30:00+02", 2),
        ("2026-01-02 18:30 UTC+9", 9),
        ("2026-01-02 18:30 GMT-3:30", -3.5),
        ("2026-01-02 18:30 IST", 0),
        ("18:30 Fri 2 Jan 2026", 0),
        ("2026/1/2 6:30 PM", 0),
        ("January 2, 2026 at 6:30p.m. EST", -5),
        ("Fri, 02 Jan 2026 18:30:00 GMT", 0),
        ("Fri Jan 02 18:30:00 +0100 2026", 1),
        ("2026年1月2日18時30分", 0),
        ("2026/1/2 午後6:30", 0),
    ],
)
def test_the_hour_is_the_clocks_and_the_trend_allows_for_the_offset(text, offset):
    trend = 20455 + (18.5 - offset) / 24
    assert parts(text) == pytest.approx(FRIDAY | {"d:trend": trend, "d:hour": 18.5}, abs=1e-9)


@pytest.mark.parametrize(
    ("text", "hour"), [("6:15", 6.25), ("12:00 AM", 0), ("12 pm", 12), ("9時", 9), ("24:00", 0)]
)
def test_a_time_alone_gives_an_hour_alone(text, hour):
    assert parts(text) == {"d:hour": hour}


@pytest.mark.parametrize("text", ["2026-01", "2026年1月", "January 2026", "01/2026", "Jan-26"])
def test_a_month_stands_for_its_first_day(text):
    assert parts(text) == parts("2026-01-01")


def test_midnight_may_be_left_out_or_end_the_day_before():
    assert parts("2026-01-02", "2026-01-02 01:00") == FRIDAY | {"d:hour": 0}
    assert parts("2026-01-01 24:00") == FRIDAY | {"d:hour": 0}


@pytest.mark.parametrize(
    "style", ["%Y-%m-%dT%H:%M:%S", "%d/%m/%Y %H:%M:%S", "%m/%d/%y %I:%M:%S %p", "%c", "%d.%m.%Y %X"]
)
def test_random_moments_agree_with_the_standard_library(style):
    rng, start = random.Random(0), datetime(1965, 1, 1, tzinfo=UTC)
    moments = [start + timedelta(seconds=rng.randrange(2 * 10**9)) for _ in range(100)]
    x = table(d=[moment.strftime(style) for moment in moments])
    made = DateParts("d").fit(x).transform(x)
    assert made.column("d:trend") == pytest.approx([m.timestamp() / 86400 for m in moments], 1e-12)
    assert made.tuples(["d:year", "d:month", "d:weekday"]) == [
        (m.year, m.month, m.weekday()) for m in moments
    ]


def test_one_cell_can_prove_the_order_of_all():
    assert parts("2/1/2026", "13/1/2026") == parts("1/2/2026", "1/13/2026") == FRIDAY
    assert parts("1/2/26", "1/13/26") == FRIDAY


def test_with_no_proof_the_message_names_the_setting_and_the_setting_works():
    with pytest.raises(DataError, match='could be day-first or month-first.*order="day-first"'):
        parts("1/1/2026", "2/1/2026")
    assert parts("2/1/2026", order="day-first") == FRIDAY


def test_a_two_digit_year_may_come_first():
    with pytest.raises(DataError, match="could be day-first or year-first"):
        parts("26/01/02", "26/01/13")
    assert parts("26/01/02", order="year-first") == FRIDAY


@pytest.mark.parametrize("text", ["1/13/45", "14-Mar-35", "Mar-32"])
def test_a_two_digit_year_of_either_century_is_refused(text):
    with pytest.raises(DataError, match=f"in 19{text[-2:]} or 20{text[-2:]}; write the years in"):
        parts("09-Nov-72", text)


def test_the_end_of_a_month_is_not_taken_for_such_a_year():
    assert parts("31/01/26", order="day-first") == parts("2026-01-31")


def asked(training, text):
    return DateParts("d").fit(table(d=training)).transform(table(d=[text])).rows[0].as_dict()


@pytest.mark.parametrize(
    "text", ["2026-01-01T21:00Z", "2026-01-01 16:00 EST", "2026-01-02 06:00", "2026/1/2 6:00 JST"]
)
def test_one_instant_has_the_same_parts_in_any_zone(text):
    expected = FRIDAY | {"d:trend": 20454 + 21 / 24, "d:hour": 6}
    assert asked(["2025-05-05T10:00+09:00"], text) == expected


def test_the_description_names_the_order_and_the_zones():
    fitted = DateParts("d").fit(table(d=["13/1/2026 9:00+05:30", "14/1/2026 9:00 IST"]))
    assert fitted.describe() == (
        "Replace d, read day-first, with its trend, year, month, weekday, hour, "
        "on the clock of UTC+5.5 or IST."
    )


def test_the_zones_are_saved(tmp_path):
    fitted = DateParts("d").fit(table(d=["9:00+09:00", "9:00 IST"]))
    save_model(fitted, tmp_path / "m.pkl")
    assert load_model(tmp_path / "m.pkl").zones == (9, "IST")


def test_a_time_alone_is_moved_to_trainings_zone():
    assert asked(["10:00+09:00"], "21:00Z") == {"d:hour": 6}


def test_summer_time_keeps_its_own_clock_and_another_zone_takes_the_nearest():
    training = ["2025-01-05 10:00 EST", "2025-07-05 10:00 EDT"]
    texts = ["2026-01-02 09:00 EST", "2026-07-02 09:00-04:00", "2026-07-02 13:00Z"]
    assert [asked(training, text)["d:hour"] for text in texts] == [9, 9, 9]


@pytest.mark.parametrize(("trained", "text"), [("9:00 IST", "9:00Z"), ("9:00Z", "9:00 IST")])
def test_a_zone_whose_name_does_not_give_its_offset_cannot_be_converted(trained, text):
    assert asked([trained], trained) == {"d:hour": 9}
    with pytest.raises(DataError, match="another time zone than training's"):
        asked([trained], text)


def test_a_column_of_two_orders_is_refused():
    with pytest.raises(DataError, match="'1/13/2026', which is not day-first, as '13/1/2026' is"):
        parts("13/1/2026", "1/13/2026")


def test_later_rows_are_read_in_the_order_that_training_settled():
    fitted = DateParts("d").fit(table(d=["13/1/2026"]))
    assert fitted.transform(table(d=["2/1/2026", "2026-01-02"])).column("d:trend") == [20455] * 2
    with pytest.raises(DataError, match="not a date when read day-first"):
        fitted.transform(table(d=["1/13/2026"]))


def test_where_training_settled_no_order_later_rows_must_prove_theirs():
    fitted = DateParts("d").fit(table(d=["2026-01-02"]))
    assert fitted.transform(table(d=["1/13/2026", "1/2/2026"])).column("d:month") == [1, 1]
    with pytest.raises(DataError, match="could be day-first or month-first"):
        fitted.transform(table(d=["1/2/2026"]))


@pytest.mark.parametrize("blank", [None, "NA", "?"])
def test_a_blank_has_blank_parts(blank):
    assert parts(blank, "2026-01-02") == dict.fromkeys(FRIDAY)


@pytest.mark.parametrize(
    "text",
    [
        *["soon", "2026-02-30", "2026-01-02 25:00", "13:00 pm", "1.2.10", "May", "Lot-26", "2026"],
        *["10:61", "555-12-3456", "10-12", "Flat 2, 10:30", "0000-00-00", "9999-12-31 24:00"],
    ],
)
def test_a_cell_that_is_no_date_is_named(text):
    assert not looks_like_date(text)
    with pytest.raises(DataError, match=f"column 'd' holds '{text}', which is not a date or time"):
        parts("2026-01-02", text)


def test_a_time_alone_among_dates_is_refused():
    with pytest.raises(DataError, match="'10:30', which has no day"):
        parts("2026-01-02", "10:30")


def test_no_column_is_overwritten():
    with pytest.raises(DataError, match="'d:year' would name both"):
        DateParts("d").fit(table(**{"d": ["2026-01-02"], "d:year": [1]}))
