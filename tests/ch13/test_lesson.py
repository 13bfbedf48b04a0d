import pytest

from chapters.ch13_pca import lesson

pytestmark = pytest.mark.lesson


def test_the_reference_figures_are_printed(mlbook):
    result = mlbook("run", "13")
    ratios = [row[1] for row in result.table("component", "ratio")]
    assert ratios[:5] == [0.3620, 0.1921, 0.1112, 0.0707, 0.0656]
    assert "0.8 of the variance: 5." in result.words
    assert "Keeping 5 of the components loses 20% of the variance" in result.words


def test_it_needs_no_target(mlbook):
    assert "the 2 standardised columns" in mlbook("run", "13", "--features", "ash", "hue").words


def test_without_the_scaler_it_does_not_call_the_columns_standardised(mlbook, monkeypatch):
    monkeypatch.setattr(lesson, "STEPS", lesson.STEPS[:-1])
    result = mlbook("run", "13")
    words = result.words
    assert "the 13 unscaled columns" in words
    assert result.table("component", "ratio")[0][:2] == ["PC1", 0.9981]
    assert "standardised" not in words
    assert "has been edited" in words
