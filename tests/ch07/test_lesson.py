import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_reference_figures_are_printed(mlbook):
    result = mlbook("run", "07")
    assert "318 training rows" in result.words
    assert "-1439.0546" in result.words
    coefficients = dict(result.table("coefficient"))
    assert coefficients["displacement"] == 0.001904
    assert coefficients["horsepower"] == -0.004748
    assert coefficients["weight"] == -0.006754
    assert coefficients["year"] == 0.750397
    assert ["linear regression", 0.8244, 2.4218, 3.1051] in result.table("MAE", "RMSE")


def test_heavy_cars_go_fewer_miles_and_later_ones_more(mlbook):
    correlations = dict(mlbook("run", "07").table("correlation with mpg"))
    assert -0.9 < correlations["weight"] <= -0.8
    assert 0.5 <= correlations["year"] < 0.7


@pytest.mark.parametrize("chapter", ["07", "09", "12", "13"])
@pytest.mark.parametrize("features", [[], ["--features", "flipper_length_mm,sex", "bill_depth_mm"]])
def test_the_reader_can_choose_the_columns(mlbook, chapter, features):
    arguments = "--data", DATA / "penguins.csv", "--target", "Body_Mass_G", *features
    words = mlbook("run", chapter, *arguments).words
    assert "bill_depth_mm" in words
    assert ("bill_length_mm" in words) == (not features)


def test_the_first_test_cars_parts_add_up_to_its_prediction(mlbook):
    *parts, prediction = [row[-1] for row in mlbook("run", "07").table("part", "adds")]
    assert len(parts) == 5
    assert sum(parts) == pytest.approx(prediction, abs=3e-4)
