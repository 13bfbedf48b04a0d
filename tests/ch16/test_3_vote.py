"""Let the neighbours vote."""

import pytest

from mlbook import KNeighborsClassifier, Table
from mlbook.models.neighbors import vote


def test_one_neighbour_has_the_whole_vote():
    assert vote(["cat"], [1], classes=["cat", "dog"]) == (1, 0)


def test_each_class_gets_its_share_of_the_neighbours():
    assert vote(["dog", "cat", "dog"], [1, 1, 1], ["cat", "dog"]) == pytest.approx((1 / 3, 2 / 3))


def test_a_heavier_neighbour_counts_for_more():
    assert vote(["cat", "dog"], [3, 1], ["cat", "dog"]) == pytest.approx((0.75, 0.25))


def test_two_farther_neighbours_outvote_the_nearest():
    x, t = Table.from_columns({"a": [0, 3, 4]}), ["cat", "dog", "dog"]
    fitted = KNeighborsClassifier(n_neighbors=3).fit(x, t)
    assert fitted.predict(Table.from_columns({"a": [1]})) == ["dog"]
