"""Let the neighbours vote."""

import pytest

from mlbook.algorithms.ch16_neighbors import vote


def test_one_neighbour_has_the_whole_vote():
    assert vote(["cat"], [1]) == pytest.approx({"cat": 1})


def test_each_class_gets_its_share_of_the_neighbours():
    assert vote(["dog", "cat", "dog"], [1, 1, 1]) == pytest.approx({"cat": 1 / 3, "dog": 2 / 3})


def test_a_heavier_neighbour_counts_for_more():
    labels, weights = ["dog", "cat"], [3, 1]
    assert vote(labels, weights) == pytest.approx({"dog": 0.75, "cat": 0.25})
    assert (labels, weights) == (["dog", "cat"], [3, 1])
