"""Which columns are time, and forecasts that the last days' noise does not decide."""

import calendar
import json
import random
from datetime import date, timedelta
from itertools import accumulate

import pytest

from mlbook import DateParts, load_model
from tests.helpers import DATA, table

TREE = ["--model", "tree"]
STARTS = [date(2023, 1, 2), date(2023, 4, 3), date(2023, 6, 28), date(2023, 10, 30)]


def days(n, start=STARTS[0], step=1):
    return [start + timedelta(step * k) for k in range(n)]


def shops(start, weeks):
    """Ten flat shops, which all have a spike in the last week of training."""
    rng = random.Random(start.toordinal())
    rows = [(shop, week) for shop in range(10) for week in range(weeks)]
    spike = weeks * 4 // 5 - 1
    return {
        "date": [str(day) for day in days(weeks, start, step=7)] * 10,
        "shop": [f"s{shop}" for shop, _ in rows],
        "y": [10 * shop + rng.gauss(0, 2) + (50 if week == spike else 0) for shop, week in rows],
    }


def walk(n, seed=0):
    rng = random.Random(seed)
    return list(accumulate(round(rng.gauss(0, 1), 2) for _ in range(n)))


@pytest.mark.parametrize("start", STARTS, ids=str)
@pytest.mark.parametrize("weeks", [50, 90])
def test_a_spike_in_the_last_week_does_not_decide_the_forecast(found, start, weeks):
    assert found(shops(start, weeks))["test"]["r2"] > 0.9


@pytest.mark.parametrize("model", ["tree", "forest", "knn", "linear"])
def test_nor_does_it_for_other_models(found, model):
    assert found(shops(STARTS[1], 50), "--model", model)["test"]["r2"] > 0.8


def test_nor_does_it_where_the_time_is_a_number_or_the_year_has_its_own_column(found):
    columns = shops(STARTS[1], 50)  # the spike is on 1 January
    years = [int(day[:4]) for day in columns["date"]]
    assert found(columns | {"year": years})["test"]["r2"] > 0.9
    assert found(columns | {"date": list(range(45000, 45350, 7)) * 10})["test"]["r2"] > 0.9


@pytest.mark.parametrize("start", STARTS, ids=str)
def test_a_date_that_says_nothing_costs_next_to_nothing(found, start):
    rng = random.Random(start.toordinal())
    a = [round(rng.gauss(0, 1), 3) for _ in range(1000)]
    y = [value > 0 or 794 <= row < 800 for row, value in enumerate(a)]
    columns = {"date": map(str, days(1000, start)), "a": a, "y": y}
    assert found(columns)["test"]["accuracy"] > 0.95


def test_a_forecast_keeps_the_seasons_and_the_level_that_it_has_reached(found):
    dates = days(1400)
    y = [(10 if day.month == 7 else 0) + (30 if day.year > 2023 else 0) for day in dates]
    y = [value + wobble % 1 for value, wobble in zip(y, walk(1400), strict=True)]
    assert found({"date": map(str, dates), "y": y})["test"]["r2"] > 0.9


def test_dates_keep_every_part_and_no_cap_unless_they_are_forecast(run):
    columns = shops(STARTS[0], 50)
    born = random.Random(0).sample(days(500, date(1980, 1, 1), step=9), 500)
    run(columns, "--split", "random", "--save", "shuffled.pkl")
    run(columns | {"joined": map(str, born)}, "--save", "forecast.pkl")
    every = ("trend", "year", "month", "weekday")
    assert [step.parts for step in load_model("shuffled.pkl").steps] == [every]
    forecast, joined, cap = load_model("forecast.pkl").steps
    assert (forecast.parts, joined.parts, cap.column) == (("trend", "weekday"), every, "date:trend")


def test_a_forecasts_last_month_is_blank_in_training_alone():
    x = table(at=["2025-03-09", None, "2026-02-01", "2026-03-20"])
    fitted, parts = DateParts("at", forecast=True).fit_transform(x)
    assert parts.names == ["at:trend", "at:month", "at:weekday"]
    assert parts.column("at:month") == [3, None, 2, None]
    assert fitted.transform(x).column("at:month") == [3, None, 2, 3]


YEARS = [2010 + n // 12 for n in range(120)]
MONTHS = [1 + n % 12 for n in range(120)]
MONTH_NAMES = [calendar.month_name[month] for month in MONTHS]
QUARTERS = {"yr": [1990 + n // 4 for n in range(120)], "Quarter": ["Q1", "Q2", "Q3", "Q4"] * 30}
COUNTRIES = [f"c{n // 10}" for n in range(120)]
MIXED = random.Random(0).sample(YEARS, 120)


@pytest.mark.parametrize(
    ("columns", "options", "column"),
    [
        ({"year": YEARS, "month": MONTHS}, [], "year"),
        ({"year": YEARS[::-1], "month": MONTH_NAMES[::-1]}, [], "year"),
        ({"年": YEARS, "月": [f"{month:02}" for month in MONTHS]}, [], "年"),
        ({"year": YEARS, "month": MONTHS}, ["--drop", "year", "--drop", "month"], "year"),
        ({"year": YEARS, "month": [None, *MONTHS[1:]]}, [], "year"),
        ({"year": YEARS, "month": [*MONTH_NAMES[:-1], "unknown"]}, [], "year"),
        (QUARTERS, [], "yr"),
        ({"Country": COUNTRIES, "Year": list(range(2010, 2020)) * 12}, [], "Year"),
        ({"Country": COUNTRIES, "Year": list(range(2019, 2014, -1)) * 24}, [], "Year"),
        ({"Year": [2017, 2018, 2019] * 40}, ["--split", "time"], "Year"),
        ({"year": MIXED}, ["--time", "YEAR"], "year"),
        ({"week": range(119, -1, -1)}, ["--time", "week", "--split", "time"], "week"),
        ({"week": range(120)}, ["--time", "week", "--drop", "week"], "week"),
    ],
)
def test_years_that_are_time(found, check_script, columns, options, column):
    columns = {**columns, "a": walk(120, 1), "y": walk(120)}
    split = found(columns, *TREE, *options)["split"]
    assert (split["by"], split["column"]) == ("time", column)
    check_script(columns, *TREE, *options)


@pytest.mark.parametrize(
    "columns",
    [
        {"year": YEARS},
        {"year": MIXED, "month": MONTHS},
        {"birth_year": YEARS, "birth_month": MONTHS},
        {"born": list(range(1980, 1990)) * 12},
        {"year": YEARS, "months_employed": MONTHS},
        {"year": YEARS, "per_month": range(120)},
        {"year": [2007, 2008, 2009] * 40},
        {"store_id": list(range(2001, 2021)) * 6},
    ],
)
def test_years_that_are_not(found, columns):
    assert found(columns | {"a": walk(120, 1), "y": walk(120)}, *TREE)["split"]["by"] == "random"


def test_the_months_that_made_the_split_are_not_groups_too(found):
    y = [month + wobble % 1 for month, wobble in zip(MONTHS, walk(120), strict=True)]
    result = found({"year": YEARS, "month": MONTH_NAMES, "y": y}, *TREE)
    assert (next(iter(result["importances"])), result["new_groups"]) == ("month", None)


def test_the_cars_stay_shuffled_unless_their_year_is_named(mlbook):
    def split(*options):
        shown = mlbook("train", DATA / "cars.csv", "--target", "mpg", *TREE, "--json", *options)
        return json.loads(shown.words)["split"]["by"]

    assert (split(), split("--time", "year")) == ("random", "time")


@pytest.mark.parametrize("options", [[], ["--split", "time"]])
def test_countries_by_year_hold_back_the_latest_years_and_not_the_last_countries(run, options):
    columns = {"Country": COUNTRIES, "Year": list(range(2010, 2020)) * 12}
    columns["y"] = [n // 10 + n % 7 / 10 for n in range(120)]
    shown, names = run(columns, *options), {}
    exec(shown.out.split("The same in Python:")[1].split("steps = ")[0], names)
    assert set(names["split"].x_test.column("Year")) == {2018, 2019}
    assert "later rows a new Country" in shown.words


def test_a_fifth_of_the_rows_is_held_back_however_they_crowd_the_last_dates(run, found):
    dates = days(100, date(2010, 1, 1), step=30) + sorted(days(20, date(2020, 1, 1), step=30) * 20)
    columns = {"date": [str(day) for day in dates], "y": walk(500)}
    assert found(columns, *TREE)["split"]["test_rows"] == 100
    assert "over 5 folds" in run(columns, "--models", "tree", command="compare").words


@pytest.mark.parametrize("seed", range(3))
def test_a_low_score_on_a_straight_line_gets_its_cause_and_a_fix_that_works(found, seed):
    rng = random.Random(seed)
    columns = {"date": [str(day) for day in days(200)]}
    columns["y"] = [n + rng.gauss(0, 3) for n in range(200)]
    [doubt] = found(columns)["doubts"]
    assert "trees cannot go beyond what they have seen" in doubt
    assert "--model linear" in doubt
    assert found(columns, "--model", "linear")["test"]["r2"] > 0.85


def test_a_low_score_with_no_trend_does_not(found):
    a, y = ([round(value % 1, 2) for value in walk(200, seed)] for seed in (0, 1))
    [doubt] = found({"date": map(str, days(200)), "a": a, "y": y}, *TREE)["doubts"]
    assert "The columns may say little" in doubt
