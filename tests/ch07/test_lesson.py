import re

import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_reference_figures_are_printed(mlbook):
    words = mlbook("run", "07").words
    assert "318 training rows" in words
    assert "-1439.0546" in words
    assert "displacement 0.001904 horsepower -0.004748 weight -0.006754 year 0.750397" in words
    assert "linear regression 0.8244 2.4218 3.1051" in words


def test_heavy_cars_go_fewer_miles_and_later_ones_more(mlbook):
    assert re.search(r"with mpg .* weight -0\.8\d year 0\.[56]\d", mlbook("run", "07").words)


@pytest.mark.parametrize("chapter", ["07", "09", "12", "13"])
@pytest.mark.parametrize("features", [[], ["--features", "flipper_length_mm,sex", "bill_depth_mm"]])
def test_the_reader_can_choose_the_columns(mlbook, chapter, features):
    arguments = "--data", DATA / "penguins.csv", "--target", "Body_Mass_G", *features
    words = mlbook("run", chapter, *arguments).words
    assert "bill_depth_mm" in words
    assert ("bill_length_mm" in words) == (not features)


def test_the_first_test_cars_parts_add_up_to_its_prediction(mlbook):
    table = mlbook("run", "07").words.split("part value adds ")[1].split(" ##")[0]
    *parts, prediction = map(float, re.findall(r"-?\d+\.\d{4}", table))
    assert len(parts) == 5
    assert sum(parts) == pytest.approx(prediction, abs=3e-4)
