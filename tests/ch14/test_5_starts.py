"""Start from rows that a seed picks (14.6)."""

from mlbook import Random
from mlbook.algorithms.ch14_kmeans import random_start
from tests.helpers import as_lists


def test_a_single_row_is_the_only_possible_start():
    assert as_lists(random_start([(7,)], 1, Random(0))) == [[7]]


def test_the_start_is_the_front_of_the_shuffle():
    rows = [(n,) for n in range(10)]  # Random(0) shuffles these to 2, 8, 4, 9, ...
    assert as_lists(random_start(rows, 3, Random(0))) == [[2], [8], [4]]
    assert rows == sorted(rows)
