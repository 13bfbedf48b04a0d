import pytest

from mlbook import DataError, SettingError, Table, mean
from tests.helpers import DATA, table

CARS = table(origin=["US", "JP", "US", None, "FR"], mpg=[10, 30, 20, 5, None])


def test_filtering_keeps_the_rows_that_pass():
    assert CARS.filter(lambda row: row["origin"] == "US").column("mpg") == [10, 20]


def test_each_group_is_summarised_without_its_blanks():
    summary = CARS.summarize("origin", average=("mpg", mean))
    assert summary == table(origin=["US", "JP", None, "FR"], average=[15, 30, 5, None])


def test_len_counts_a_groups_rows_blank_or_not():
    assert CARS.summarize("origin", n=("mpg", len))["n"] == [2, 1, 1, 1]
    penguins = Table.load(DATA / "penguins.csv")
    assert penguins.summarize("species", n=("sex", len)).rows[0] == {"species": "Adelie", "n": 152}


def test_rentals_are_joined_to_the_weather_and_averaged():
    days = table(weather_id=[1, 2, 1], rentals=[50, 10, 30])
    joined = days.join(table(weather_id=[2, 1], weather=["rain", "sun"]), on="weather_id")
    means = joined.summarize("weather", rentals=("rentals", mean))
    assert means == table(weather=["sun", "rain"], rentals=[40, 10])


def test_a_summary_is_a_column_and_a_function():
    with pytest.raises(SettingError, match="new_name="):
        CARS.summarize("origin", mpg=mean)


def test_a_join_keeps_the_rows_that_match_in_the_left_tables_order():
    regions = table(origin=["JP", "US", None], region=["Asia", "America", "?"])
    expected = table(
        origin=["US", "JP", "US"], mpg=[10, 30, 20], region=["America", "Asia", "America"]
    )
    assert CARS.join(regions, on="origin") == expected


def test_a_row_with_two_matches_appears_twice():
    assert table(k=[1]).join(table(k=[1.0, 1.0], v=["a", "b"]), on="k") == table(
        k=[1, 1], v=["a", "b"]
    )


def test_a_join_never_overwrites_a_column():
    with pytest.raises(DataError, match="both tables have a column 'mpg'"):
        CARS.join(CARS, on="origin")


def test_keys_of_different_kinds_are_an_error():
    with pytest.raises(DataError, match="'k' holds text"):
        table(k=[1]).join(table(k=["1"]), on="k")


def test_describe_summarises_each_column():
    text, numbers = table(s=["a", "a", None, "b"], n=[1, 3, None, 5]).describe().rows
    assert (text["blanks"], text["distinct"], text["mean"]) == (1, 2, None)
    figures = [numbers[name] for name in ["mean", "deviation", "min", "25%", "50%", "75%", "max"]]
    assert figures == pytest.approx([3, 2, 1, 2, 3, 4, 5])
