import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def numbers_after(words, text, count):
    return [float(word) for word in words.split(text)[1].split()[:count]]


def test_the_figures_bear_out_the_sentences(mlbook):
    words = mlbook("run", "23").words
    assert "the middle 95% score from 0.5 to 1.0" in words
    stiff, middling, deep = (
        numbers_after(words.split("variance error")[1], f" {tree} ", 3)
        for tree in ["depth 0", "depth 2", "unlimited"]
    )
    assert stiff[0] > middling[0]
    assert stiff[1] < middling[1] < deep[1]
    assert middling[2] < min(stiff[2], deep[2])
    assert numbers_after(words, "high unweighted", 2)[1] == 0.816  # chapter 8's figures
    assert numbers_after(words.split("high unweighted")[1], "balanced", 2)[1] == 0.810
    assert "Its interval includes 0" in words
    assert "everyone 81 0.68 0.78 0.86" in words
    impurity, permutation = numbers_after(words.split("impurity permutation")[1], "noise", 2)
    assert impurity > 0.1
    assert abs(permutation) < 0.03
    assert "aaab 0.375 0.811" in words
    assert "Equal to the original: True" in words


@pytest.mark.slow
def test_it_runs_on_a_few_cars(mlbook, write):
    path = write("\n".join((DATA / "cars.csv").read_text().splitlines()[:21]))
    assert "samples of 2 training rows" in mlbook("run", "23", "--data", path).words
