import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_network_learns_xor_and_too_high_a_rate_diverges(mlbook, write):
    path = write("\n".join((DATA / "digits.csv").read_text().splitlines()[:21]))
    result = mlbook("run", "21", "--data", path)
    xor = [[0, 0, 0, 0, 0], [0, 1, 1, 0, 1], [1, 0, 1, 0, 1], [1, 1, 0, 0, 0]]
    assert result.table("perceptron", "network") == xor
    assert " 5 diverged" in result.words
    assert "Equal to the original: True" in result.words


@pytest.mark.slow
def test_the_network_reads_digits_about_as_well_as_scikit_learns(mlbook):
    words = mlbook("run", "21").words
    test_accuracy = float(words.split("train test momentum ")[1].split()[3])
    assert test_accuracy >= 0.965
