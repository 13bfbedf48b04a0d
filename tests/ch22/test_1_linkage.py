"""Work out how far a merged cluster is from another one."""

from math import sqrt

import pytest

from mlbook.algorithms.ch22_hierarchy import average, complete, single, ward


def test_the_average_of_two_equal_parts_is_halfway_between_their_distances():
    assert average(to_a=3, to_b=2, between=1, n_a=1, n_b=1, n=1) == pytest.approx(2.5)


def test_a_larger_part_counts_for_more_in_the_average():
    assert average(to_a=10, to_b=2, between=1, n_a=3, n_b=1, n=5) == pytest.approx(8)


def test_single_linkage_takes_the_nearer_part_and_complete_linkage_the_farther():
    assert single(to_a=3, to_b=2, between=1, n_a=1, n_b=1, n=1) == 2
    assert complete(to_a=3, to_b=2, between=1, n_a=1, n_b=1, n=1) == 3


def test_ward_measures_the_rise_in_the_sse():
    rise = 14 / 3 - 1 / 2  # the SSE of 0, 1 and 3 together, less that of 0 and 1
    assert ward(to_a=3, to_b=2, between=1, n_a=1, n_b=1, n=1) == pytest.approx(sqrt(2 * rise))
