import pytest

from chapters.ch23_how_sure.lesson import verdict
from mlbook.evaluation.bootstrap import Interval
from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_figures_bear_out_the_sentences(mlbook):
    result = mlbook("run", "23")
    words = result.words
    unweighted, balanced, difference = result.table("test accuracy")
    assert (unweighted[2], balanced[2]) == (0.816, 0.810)  # chapter 8's figures
    assert difference == ["difference", -0.017, 0.006, 0.034]
    assert "passengers. Its interval includes 0" in words
    assert ["everyone", 81, 0.68, 0.78, 0.86] in result.table("recall")
    importances = {column: both for column, *both in result.table("impurity", "permutation")}
    impurity, permutation = importances["noise"]
    assert impurity > 0.1
    assert abs(permutation) < 0.03
    assert "the depth 5 tree fills 4 and the unlimited tree fills 4. An empty bin" in words
    assert "Equal to the original: True" in words


@pytest.mark.parametrize(
    ("low", "high", "says"),
    [(0.1, 0.3, "leaves out"), (-0.3, -0.1, "leaves out"), (0, 1, "includes")],
)
def test_only_an_interval_clear_of_zero_shows_a_difference(low, high, says):
    assert f"{says} 0" in verdict(Interval(low, (low + high) / 2, high))


def test_an_interval_of_one_point_rules_out_no_luck():
    assert "single point" in verdict(Interval(0.1, 0.1, 0.1))


@pytest.mark.slow
def test_it_runs_on_a_few_cars(mlbook, write):
    path = write("\n".join((DATA / "cars.csv").read_text().splitlines()[:21]))
    first = mlbook("run", "23", "--data", path).table("tree, test")[0]
    assert first[:2] == [1, 0]  # a line fits one row exactly
