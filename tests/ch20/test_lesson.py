import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_hand_calculation_holds_and_a_large_gamma_overfits(mlbook, write):
    path = write("\n".join((DATA / "digits.csv").read_text().splitlines()[:41]))
    words = mlbook("run", "20", "--data", path).words
    assert "0 -1 0.00 -2.00 1 -1 -0.50 -1.00 3 1 0.50 1.00 9 1 0.00 7.00" in words
    train, test = map(float, words.split(" 1000 ")[1].split()[:2])
    assert train == 1
    assert test < 0.6
    assert "Equal to the original: True" in words


@pytest.mark.slow
def test_the_digits_get_scikit_learns_accuracies(mlbook):
    words = mlbook("run", "20").words
    assert "rbf 0.9917 45" in words
    assert "linear 0.9833 45" in words
