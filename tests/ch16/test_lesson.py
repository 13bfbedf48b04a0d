import pytest

pytestmark = pytest.mark.lesson


def test_the_articles_figures_are_printed(mlbook):
    result = mlbook("run", "16")
    points = {name: point for name, *point in result.table("x", "y")}
    assert points["first point, raw"] == [6.494747, 4.565908]
    assert points["first point, min-max"] == [0.877221, 0.630851]
    assert points["first point, standardised"] == [1.843858, 0.393705]
    assert points["first point, with ddof 1"] == [1.839243, 0.392719]
    assert points["minimum"] == [0.239363, 0.078962]
    assert points["mean"] == [3.898151, 4.021092]
    assert points["variance"] == [1.983141, 1.914954]

    scores = {model: row for model, *row in result.table("test accuracy", "raw")}
    assert scores["kNN"] == [0.7753, 0.9663, 0.9663]
    raw, *scaled = scores["perceptron"]
    assert raw < 0.75
    assert min(scaled) >= 0.94
    assert min(scores["forest"]) >= 0.96
    assert max(scores["forest"]) - min(scores["forest"]) < 1.5 / 89


def test_descent_needs_scaled_columns(mlbook):
    runs = mlbook("run", "16").table("loss", "at the start")
    assert [run[1] for run in runs] == [1.0986] * 3
    raw, raw_and_slow, standardised = [run[-1] for run in runs]
    assert standardised < 0.7 < 1 < raw_and_slow < 1.0986 < raw
