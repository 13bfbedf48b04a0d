import pytest

from chapters.ch14_kmeans import lesson
from mlbook import MeanImputer
from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_books_figures_are_printed(mlbook):
    result = mlbook("run", "14")
    sse = [2640.00, 1954.18, 1614.00, 1345.54, 1085.74, 990.29, 902.93, 750.94, 724.76, 705.72]
    assert [row[1] for row in result.table("k", "SSE")] == sse
    clusters = result.table("cluster", "rows")
    assert [row[1] for row in clusters] == [257, 91, 78, 10, 4]
    assert clusters[0][2:] == [8219, 3040, 3909, 2209, 1047, 972]
    # 24875 / 2881, and 3055 / 3072
    assert [0, "Detergents_Paper × 8.6", "Frozen × 1.0"] in result.table("most", "least")
    passes = result.table("pass", "SSE")
    errors = [row[1] for row in passes]
    assert errors == sorted(set(errors), reverse=True)
    assert passes[-1][2:] == [30, 30, 30]  # each blob has become one cluster


@pytest.mark.parametrize("data", [[], ["--data", DATA / "wholesale.csv"]])
def test_without_the_scaler_it_does_not_promise_the_books_numbers(mlbook, monkeypatch, data):
    assert "should equal the book's" in mlbook("run", "14", *data).words
    monkeypatch.setattr(lesson, "STEPS", [MeanImputer()])
    words = mlbook("run", "14", *data).words
    assert "2640.00" not in words
    assert "should equal" not in words
