import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_figures_bear_out_the_sentences(mlbook):
    result = mlbook("run", "22")
    assert result.table("cluster by") == [
        ["single linkage", 0, 0, 0, 0, 0, 1],
        ["DBSCAN", 0, 0, 0, 0, 0, -1],
    ]
    moons, rings, blobs, noisier = result.tables("clusters", "noise", "agreement")
    assert moons[:2] == [["k-means", 2, 0, 0.750], ["ward linkage", 2, 0, 0.750]]
    assert moons[-2:] == [["single linkage", 2, 0, 1], ["DBSCAN", 2, 1, 0.995]]
    assert rings == [["k-means", 2, 0, 0.504], ["single linkage", 2, 0, 1], ["DBSCAN", 2, 0, 1]]
    assert blobs == [["k-means", 3, 0, 0.592], ["mixture", 3, 0, 1]]
    single, narrow, right, wide = noisier
    assert single == ["single linkage", 2, 0, 0.505]
    assert narrow[:2] == ["DBSCAN, eps 0.2", 3]
    assert right == ["DBSCAN, eps 0.23", 2, 3, 0.980]
    assert wide[:3] == ["DBSCAN, eps 0.3", 1, 2]
    assert result.table("seed")[:2] == [[0, -3.900, 1], [1, -4.201, 0.733]]
    assert "Of 344 penguins, we use the 342 with nothing missing" in result.words
    assert "The silhouette chooses 2 and BIC chooses 3." in result.words
    assert "silhouette of 0.491, and the true groups 0.323" in result.words
    assert "Equal to the original: True" in result.words


@pytest.mark.slow
def test_it_runs_on_a_few_penguins_of_one_species(mlbook, write):
    path = write("\n".join((DATA / "penguins.csv").read_text().splitlines()[:13]))
    assert "The number of species is 1." in mlbook("run", "22", "--data", path).words
