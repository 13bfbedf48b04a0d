import pytest

pytestmark = pytest.mark.lesson


def test_the_reference_figures_are_printed(mlbook):
    words = mlbook("run", "13").words
    for number, ratio in enumerate(["0.3620", "0.1921", "0.1112", "0.0707", "0.0656"], start=1):
        assert f"PC{number} {ratio}" in words
    assert "0.8 of the variance: 5." in words
    assert "Keeping 5 of the components loses 20% of the variance" in words


def test_it_needs_no_target(mlbook):
    assert "the 2 standardised columns" in mlbook("run", "13", "--features", "ash", "hue").words
