import re

import pytest

pytestmark = pytest.mark.lesson


def test_the_articles_figures_are_printed(mlbook):
    words = mlbook("run", "16").words
    for published in [
        "raw 6.494747 4.565908",
        "min-max 0.877221 0.630851",
        "standardised 1.843858 0.393705",
        "ddof 1 1.839243 0.392719",
        "minimum 0.239363 0.078962",
        "mean 3.898151 4.021092",
        "variance 1.983141 1.914954",
        "kNN 0.7753 0.9663 0.9663",
    ]:
        assert published in words

    def scores(model):
        return [float(s) for s in re.search(rf"{model} (0\.\d+) (\S+) (\S+)", words).groups()]

    raw, *scaled = scores("perceptron")
    assert raw < 0.75
    assert min(scaled) >= 0.94
    assert min(scores("forest")) >= 0.96
    assert max(scores("forest")) - min(scores("forest")) < 1.5 / 89


def test_descent_needs_scaled_columns(mlbook):
    words = mlbook("run", "16").words
    runs = re.findall(r"rate \S+ 1.0986 \S+ (\S+)", words)
    raw, raw_and_slow, standardised = map(float, runs)
    assert standardised < 0.7 < 1 < raw_and_slow < 1.0986 < raw
