import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_weight_times_likeness_is_shown_and_a_large_gamma_overfits(mlbook, write):
    path = write("\n".join((DATA / "digits.csv").read_text().splitlines()[:41]))
    words = mlbook("run", "20", "--data", path).words
    _intercept, _row, _label, *terms = words.split(" adds (start) ")[1].split()
    weight, likeness, adds = map(float, terms[:3])
    assert weight * likeness == pytest.approx(adds, abs=2e-3)
    train, test = map(float, words.split(" 1000 ")[1].split()[:2])
    assert train == 1
    assert test < 0.6
    assert "Equal to the original: True" in words


@pytest.mark.slow
def test_the_digits_get_scikit_learns_accuracies(mlbook):
    words = mlbook("run", "20").words
    assert "rbf 0.9917 45" in words
    assert "linear 0.9833 45" in words
    assert "above 0 means 8, and any other 7" in words
    assert "(in all) -1.4923" in words
