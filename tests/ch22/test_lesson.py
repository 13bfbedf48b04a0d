import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_figures_bear_out_the_sentences(mlbook):
    words = mlbook("run", "22").words
    assert "single linkage 0 0 0 0 0 1 DBSCAN 0 0 0 0 0 -1" in words
    assert "k-means 2 0 0.750 ward linkage 2 0 0.750" in words
    assert "single linkage 2 0 1.000 DBSCAN 2 1 0.995" in words
    assert "k-means 2 0 0.504 single linkage 2 0 1.000 DBSCAN 2 0 1.000" in words
    assert "Of 344 penguins, we use the 342 with nothing missing" in words
    assert "k-means 3 0 0.592 mixture 3 0 1.000" in words
    assert "The silhouette chooses 2 and BIC chooses 3." in words
    assert "Equal to the original: True" in words
    assert "single linkage 2 0 0.505 DBSCAN, eps 0.2 3" in words
    assert "eps 0.23 2 3 0.980 DBSCAN, eps 0.3 1 2" in words
    assert "0 -3.900 1.000 1 -4.201 0.733" in words
    assert "silhouette of 0.491, and the true groups 0.323" in words


@pytest.mark.slow
def test_it_runs_on_a_few_penguins_of_one_species(mlbook, write):
    path = write("\n".join((DATA / "penguins.csv").read_text().splitlines()[:13]))
    assert "The number of species is 1." in mlbook("run", "22", "--data", path).words
