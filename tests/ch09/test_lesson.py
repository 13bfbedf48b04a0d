import csv
import re

import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_squares_help(mlbook):
    words = mlbook("run", "09").words

    def on_test_rows(stage):
        return float(re.search(rf"{stage} \d+ \d+ \S+ (\S+)", words)[1])

    assert on_test_rows("with squares") > on_test_rows("the columns") + 0.03


def test_a_standardised_column_has_mean_0_and_deviation_1(mlbook):
    assert re.search(r"weight 2\d{3}\.\d\d \S+ 0.00 1.00", mlbook("run", "09").words)


def test_the_join_gives_each_continent_the_mean_of_its_cars(mlbook):
    cars = csv.DictReader((DATA / "cars.csv").read_text().splitlines())
    japanese = [float(car["mpg"]) for car in cars if car["origin"] == "Japan" and car["mpg"]]
    assert f"mean mpg Asia {sum(japanese) / len(japanese):.1f}" in mlbook("run", "09").words


@pytest.mark.parametrize(("feature", "terms"), [("weight", 1), ("origin", 2)])
def test_numbers_alone_or_text_alone_will_do(mlbook, feature, terms):
    assert f"the columns 278 {terms} " in mlbook("run", "09", "--features", feature).words
