import pytest

from chapters.ch14_kmeans import lesson
from mlbook import MeanImputer
from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_books_figures_are_printed(mlbook):
    words = mlbook("run", "14").words
    sse = "2640.00 1954.18 1614.00 1345.54 1085.74 990.29 902.93 750.94 724.76 705.72"
    assert words.split("with k-means++ ")[1].split()[1:30:3] == sse.split()
    clusters = words.split("Delicassen ")[1].split()
    assert clusters[1:40:8] == ["257", "91", "78", "10", "4"]
    assert clusters[2:8] == ["8219", "3040", "3909", "2209", "1047", "972"]
    assert "0 Detergents_Paper × 8.6 Frozen × 1.0" in words  # 24875 / 2881, and 3055 / 3072
    steps = words.split("rows in 2 ")[1].split(" The method")[0]
    passes = [float(sse) for sse in steps.split()[1::5]]
    assert passes == sorted(set(passes), reverse=True)
    assert steps.endswith("30 30 30")  # each blob has become one cluster


@pytest.mark.parametrize("data", [[], ["--data", DATA / "wholesale.csv"]])
def test_without_the_scaler_it_does_not_promise_the_books_numbers(mlbook, monkeypatch, data):
    assert "should equal the book's" in mlbook("run", "14", *data).words
    monkeypatch.setattr(lesson, "STEPS", [MeanImputer()])
    words = mlbook("run", "14", *data).words
    assert "2640.00" not in words
    assert "should equal" not in words
