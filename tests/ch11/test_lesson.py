import pytest

pytestmark = pytest.mark.lesson


def test_the_books_figures_are_printed(mlbook):
    words = mlbook("run", "11").words
    assert "mean 0.7677 0.8239 0.5640 0.6384" in words
    assert "TP 52, FP 22, FN 17, TN 88" in words
    assert "ages filled inside each fold 0." in words
