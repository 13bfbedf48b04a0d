import pytest

from chapters.ch13_pca import lesson

pytestmark = pytest.mark.lesson


def test_the_reference_figures_are_printed(mlbook):
    words = mlbook("run", "13").words
    for number, ratio in enumerate(["0.3620", "0.1921", "0.1112", "0.0707", "0.0656"], start=1):
        assert f"PC{number} {ratio}" in words
    assert "0.8 of the variance: 5." in words
    assert "Keeping 5 of the components loses 20% of the variance" in words


def test_it_needs_no_target(mlbook):
    assert "the 2 standardised columns" in mlbook("run", "13", "--features", "ash", "hue").words


def test_without_the_scaler_it_does_not_call_the_columns_standardised(mlbook, monkeypatch):
    monkeypatch.setattr(lesson, "STEPS", lesson.STEPS[:-1])
    words = mlbook("run", "13").words
    assert "the 13 unscaled columns" in words
    assert "PC1 0.9981" in words
    assert "standardised" not in words
    assert "has been edited" in words
