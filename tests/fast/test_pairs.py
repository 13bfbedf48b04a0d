import pytest

from mlbook.algorithms.ch22_hierarchy import agglomerate, distance_matrix
from mlbook.fast.pairs import pair_finder
from mlbook.models.agglomerative import LINKAGES
from tests.helpers import random_table


@pytest.mark.parametrize("linkage", LINKAGES.values())
@pytest.mark.parametrize("levels", [None, 1, 4])  # few levels make many ties and repeats
@pytest.mark.parametrize("seed", range(3))
def test_the_merges_are_those_of_the_plain_search(linkage, levels, seed):
    x = random_table(seed, 40, 2, levels)
    distances = list(distance_matrix(list(x.tuples(x.names))))
    quick = agglomerate(distances, linkage, pair_finder(len(x)))
    assert list(quick) == list(agglomerate(distances, linkage))
